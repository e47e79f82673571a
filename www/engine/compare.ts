import { largestSize, type Figure as Measurement, measure } from "../generated/bindings.js";
import type { Work } from "../kit/work.ts";
import type { Goal, Strategy } from "../model/search.ts";
import { callEngine } from "./calls.ts";
import { runTask } from "./tasks.ts";

export type { Measurement };

/** How much a figure may cost: the time spent counting, and the probes if it must then be estimated. */
export interface Effort {
  milliseconds: number;
  probes: number;
}

export function measureStrategy(
  strategy: Strategy,
  n: number,
  goal: Goal,
  { milliseconds, probes }: Effort,
  work: Work,
): Promise<Measurement> {
  return runTask<Measurement>(() => measure({ strategy, goal }, n, probes), work, {
    between: (task) => void (task.milliseconds() > milliseconds && task.hurry()),
  });
}

export const sizeLimit = (strategy: Strategy): number => callEngine(() => largestSize({ strategy }));
