import type { Settings } from "../player/options.ts";
import type { Mode, Stage } from "../player/stage.ts";
import { compareMode } from "./compare/index.ts";
import { countMode } from "./count/index.ts";
import { practiceMode } from "./practice/index.ts";
import { watchMode } from "./watch.ts";

export const MODES: Record<Settings["mode"], (stage: Stage) => Mode> = {
  watch: watchMode,
  compare: compareMode,
  practice: practiceMode,
  count: countMode,
};
