import { gallery, type Solution, solve as startSolving } from "../generated/bindings.js";
import { finishTask } from "./slices.ts";
import { loadEngine } from "./wasm.ts";

/** Finds one solution for n from 1 to 1,000,000. */
export async function solve(n: number): Promise<Solution> {
  await loadEngine();
  return finishTask(startSolving(n));
}

/** Solutions in backtracking's order, each alone or with its rotations and reflections. */
export function listSolutions(
  n: number,
  byFamily: boolean,
  skip: bigint,
  length: number,
  signal: AbortSignal,
): Promise<number[][][]> {
  return finishTask(gallery(n, byFamily, skip, length), signal);
}
