import type { Task } from "../generated/bindings.js";
import { SLICE_MS, throwIfAborted, type Work } from "../kit/work.ts";
import { Handle } from "./calls.ts";

interface TaskOptions<Raw, Result> {
  /** Whether the first slice runs at once, so that a quick answer shows in the same frame. */
  urgent?: boolean;
  /** Called between slices. It may give a result, which ends the task early. */
  between?(task: Task): Result | undefined;
  /** Makes the result, before anything else can run. */
  conclude?(raw: Raw, task: Task): Result;
}

/** Runs a task of the wasm in slices, and frees it whatever happens. `begin` may be called more than once. */
export async function runTask<Result, Raw = Result>(
  begin: () => Task,
  work: Work,
  { urgent, between, conclude }: TaskOptions<Raw, Result> = {},
): Promise<Result> {
  const handle = new Handle(begin);
  try {
    if (!urgent) await work.pace();
    for (;;) {
      throwIfAborted(work.signal);
      const raw = handle.use((task) => task.run(SLICE_MS));
      // The callbacks are outside `use`, which would take a caller's own RangeError for a refusal.
      const task = handle.use((live) => live);
      const result = raw === undefined ? between?.(task) : (conclude?.(raw as Raw, task) ?? (raw as Result));
      if (result !== undefined) return result;
      await work.pace();
    }
  } finally {
    handle.free();
  }
}
