import type { Moment, Snapshot } from "../engine/types.ts";
import type { ProblemView } from "./problem.ts";
import { queens } from "./queens/index.ts";
import { subsetSum } from "./subset-sum/index.ts";
import { sudoku } from "./sudoku/index.ts";

const PROBLEMS: Record<Snapshot["problem"], ProblemView> = { queens, "subset-sum": subsetSum, sudoku };

export const problemOf = (moment: Moment): ProblemView => PROBLEMS[moment.snapshot.problem];

export const PROBLEM_TITLES = Object.fromEntries(
  Object.entries(PROBLEMS).map(([name, { title }]) => [name, title]),
);
