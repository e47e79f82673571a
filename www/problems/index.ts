import type { Moment, Snapshot } from "../engine/types.ts";
import type { ProblemView } from "./problem.ts";
import { queens } from "./queens/index.ts";

export const PROBLEMS: Record<Snapshot["problem"], ProblemView> = { queens };

export const problemOf = (moment: Moment): ProblemView => PROBLEMS[moment.snapshot.problem];
