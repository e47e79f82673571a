import { Census, type Tally } from "../generated/bindings.js";
import { Helper } from "./helper.ts";
import { serialisable } from "./json.ts";
import { checkOptionNames } from "./options.ts";
import { finishTask, throwIfAborted } from "./slices.ts";
import { loadEngine } from "./wasm.ts";
import type { TimedTally } from "./worker.ts";

const MOST_WORKERS = 256;
/** Burnside's lemma divides by the number of a square's symmetries. */
const SYMMETRIES = 8n;

export interface CountProgress {
  /** The share of the work that is done, from 0 to 1. */
  fraction: number;
  /** An estimate, from the pace so far. */
  secondsLeft: number;
}

export interface CountOptions {
  /** One for each core by default. With 0, or where workers cannot run, the calling thread counts in slices. */
  workers?: number | undefined;
  /** Cancels the count, which then rejects with an AbortError. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: CountProgress) => void) | undefined;
}

export interface CountResult {
  total: bigint;
  /** The solutions that differ by more than a rotation or a reflection. */
  fundamental: bigint;
}

/** Counts the solutions for n from 1 to 22. */
export async function count(n: number, options?: CountOptions): Promise<CountResult> {
  const { total, fundamental } = await timedCount(n, options);
  return serialisable({ total, fundamental });
}

/** Throws if `count` would refuse this n. The engine must be loaded. */
export const checkCountable = (n: number): void => new Census(n).free();

/** Also gives the time spent counting, summed over the threads. */
export async function timedCount(
  n: number,
  options: CountOptions = {},
): Promise<CountResult & { milliseconds: number }> {
  checkOptionNames(options, ["workers", "signal", "onProgress"]);
  const { workers, signal, onProgress } = options;
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 0 && workers <= MOST_WORKERS)) {
    throw new RangeError(`workers must be a whole number from 0 to ${MOST_WORKERS}, not ${workers}.`);
  }
  const module = await loadEngine();
  throwIfAborted(signal);
  const census = new Census(n);
  const shares = census.shares();
  // A count that is all one share is over before a worker could start.
  const wanted = workers ?? (shares > 1 && typeof Worker === "function" ? navigator.hardwareConcurrency : 0);
  const helpers = Array.from({ length: Math.min(wanted, shares) }, () => new Helper(module));
  const work = new AbortController();
  const stop = (): void => {
    work.abort();
    for (const helper of helpers) helper.stop();
  };
  signal?.addEventListener("abort", stop);

  const began = performance.now();
  let [taken, done, total, fixed, milliseconds] = [0, 0, 0n, 0n, 0];
  let local: Promise<unknown> = Promise.resolve();
  /** One share at a time, however many workers have failed, so that the page keeps its turns. */
  const countHere = (share: number): Promise<TimedTally> => {
    const counted = local.then(async () => {
      throwIfAborted(work.signal);
      const time = { milliseconds: 0 };
      const tally = await finishTask<Tally>(census.count(share), work.signal, (task) => {
        time.milliseconds = task.milliseconds();
      });
      return { ...tally, ...time };
    });
    local = counted;
    return counted;
  };
  const lane = async (helper?: Helper): Promise<void> => {
    while (taken < shares) {
      const share = taken++;
      const tally = (await helper?.run("count", Number(n), share)) ?? (await countHere(share));
      throwIfAborted(work.signal);
      total += tally.total;
      fixed += tally.fixed;
      milliseconds += tally.milliseconds;
      done++;
      onProgress?.({
        fraction: done / shares,
        secondsLeft: (((performance.now() - began) / 1000) * (shares - done)) / done,
      });
    }
  };

  try {
    // Each worker has a second share waiting, so that it never idles while this thread is busy.
    await Promise.all(helpers.length > 0 ? [...helpers, ...helpers].map(lane) : [lane()]);
    return { total, fundamental: fixed / SYMMETRIES, milliseconds };
  } finally {
    stop();
    signal?.removeEventListener("abort", stop);
    census.free();
  }
}
