/** The one list of the problems. */

import { LiveSearch } from "../engine/live.ts";
import type { ModeName } from "../model/options.ts";
import type { Examine } from "../model/resolve.ts";
import type { SearchMoment, Snapshot } from "../model/search.ts";
import type { Problem } from "../problems/problem.ts";
import { queens } from "../problems/queens/index.ts";
import { stridesOf } from "../problems/search-view.ts";
import { subsetSum } from "../problems/subset-sum/index.ts";
import { sudoku } from "../problems/sudoku/index.ts";

const PROBLEMS: Record<Snapshot["problem"], Problem> = { queens, "subset-sum": subsetSum, sudoku };

export const problemOf = ({ snapshot }: SearchMoment): Problem => PROBLEMS[snapshot.problem];

export const PROBLEM_TITLES = Object.fromEntries(
  Object.entries(PROBLEMS).map(([name, { title }]) => [name, title]),
);

export const examine: Examine = (options) => {
  const source = LiveSearch.open(options);
  const start = source.moment();
  source.dispose();
  const problem = problemOf(start);
  return {
    start,
    identity: JSON.stringify(start.snapshot),
    title: problem.title,
    modes: ["watch", "program", ...(Object.keys(problem.modes ?? {}) as ModeName[])],
    strides: Object.keys(stridesOf(problem, start)),
  };
};
