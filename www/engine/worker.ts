/** Runs in a worker. It is sent the compiled module, and then jobs. */
import { Census, check, initSync, type Tally } from "../generated/bindings.js";

export type TimedTally = Tally & { milliseconds: number };

const HEARTBEAT_MS = 500;
let census: Census | undefined;

const JOBS = {
  /** A worker only ever counts for one n. */
  count(n: number, share: number): TimedTally {
    census ??= new Census(n);
    const task = census.count(share);
    for (;;) {
      const tally = task.run(HEARTBEAT_MS) as Tally | undefined;
      if (tally) {
        const milliseconds = task.milliseconds();
        task.free();
        return { ...tally, milliseconds };
      }
      postMessage(null satisfies Reply);
    }
  },
  check(text: string, options: unknown): ReturnType<typeof check> | RangeError {
    try {
      return check(text, options);
    } catch (error) {
      if (error instanceof RangeError) return error;
      throw error;
    }
  },
};

export type Jobs = typeof JOBS;
export type Request = { module: WebAssembly.Module } | { job: keyof Jobs; input: unknown[] };
/** `null` only says that the worker is still alive. */
export type Reply = ReturnType<Jobs[keyof Jobs]> | null;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("module" in data) initSync(data);
  else postMessage(Reflect.apply(JOBS[data.job], undefined, data.input));
});
