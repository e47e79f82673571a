import type { QueensMoment } from "../../model/search.ts";
import type { Problem } from "../problem.ts";
import { compareMode } from "./compare/index.ts";
import { countMode } from "./count/index.ts";
import { practiceMode } from "./practice/index.ts";
import { queensSetup } from "./setup.ts";
import { queensTelling } from "./telling.ts";

export const queens: Problem<QueensMoment> = {
  ...queensTelling,
  title: "Queens",
  modes: { compare: compareMode, practice: practiceMode, count: countMode },
  orientations: { label: "One queen per", choices: { columns: "Column", rows: "Row" } },
  setup: queensSetup,
};
