/** Runs in a worker. It is sent the compiled module, and then jobs. */

import { Census, check, initSync, type Tally } from "../generated/bindings.js";
import { orRefusal } from "../kit/refusal.ts";
import { callEngine, Handle } from "./calls.ts";

export type TimedTally = Tally & { milliseconds: number };

const HEARTBEAT_MS = 500;
/** By n. There are at most 22. */
const censuses: Handle<Census>[] = [];

const JOBS = {
  count(n: number, share: number): TimedTally {
    censuses[n] ??= new Handle(() => new Census(n));
    const task = censuses[n].use((census) => census.count(share));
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
  check,
};

export type Jobs = typeof JOBS;
export type JobRequest = { job: keyof Jobs; input: unknown[] };
export type WorkerRequest = { module: WebAssembly.Module } | JobRequest;
/** A Refusal arrives as a RangeError. `null` only says that the worker is still alive. */
export type Reply = ReturnType<Jobs[keyof Jobs]> | RangeError | null;

addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
  if ("module" in data) initSync(data);
  else postMessage(orRefusal(() => callEngine(() => Reflect.apply(JOBS[data.job], undefined, data.input))));
});
