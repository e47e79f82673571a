import { gallery, type Solution, solve as startSolving } from "../generated/bindings.js";
import { steadyWork, type Work } from "../kit/work.ts";
import { runTask } from "./tasks.ts";
import { loadEngine } from "./wasm.ts";

/** Finds one solution for n from 1 to 1,000,000. */
export async function solve(n: number): Promise<Solution> {
  await loadEngine();
  return findSolution(n, steadyWork());
}

export const findSolution = (n: number, work: Work): Promise<Solution> =>
  runTask(() => startSolving(n), work);

/** Solutions in backtracking's order, each alone or with its rotations and reflections. */
export function listSolutions(
  { n, byFamily, skip, length }: { n: number; byFamily: boolean; skip: bigint; length: number },
  work: Work,
  onProgress: (passed: bigint) => void,
): Promise<number[][][]> {
  return runTask<number[][][]>(() => gallery(n, byFamily, skip, length), work, {
    between: (task) => void onProgress(skip - (task.progress() as bigint)),
  });
}
