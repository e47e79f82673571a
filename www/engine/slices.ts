/** Runs long work in slices, so that the page keeps drawing and listening. */
import type { Task } from "../generated/bindings.js";

const SLICE_MS = 5;

let sliceStart = 0;

export const abortError = (message = "The work was cancelled."): DOMException =>
  new DOMException(message, "AbortError");

export const isAbort = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "AbortError";

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw abortError();
}

/** Unlike a timer, a message is neither delayed by 4 ms nor throttled in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Hands control to the page if the current slice is used up. All long work shares that slice. */
export async function breathe(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  await nextTask();
  sliceStart = performance.now();
}

export interface TaskOptions {
  signal?: AbortSignal | undefined;
  /** Whether the first slice runs at once, so that a quick answer shows in the same frame. */
  urgent?: boolean;
  /** Called between slices. Returning `false` gives up, and the result is then `undefined`. */
  keepGoing?: (task: Task) => boolean;
  /** Called once it has its result. */
  onDone?: ((task: Task) => void) | undefined;
}

/** Runs a task to its end, and frees it whatever happens. */
export async function runTask<T>(
  task: Task,
  { signal, urgent, keepGoing, onDone }: TaskOptions,
): Promise<T | undefined> {
  try {
    if (!urgent) await breathe();
    for (;;) {
      throwIfAborted(signal);
      const result = task.run(SLICE_MS);
      if (result !== undefined) {
        onDone?.(task);
        return result as T;
      }
      if (keepGoing?.(task) === false) return undefined;
      await breathe();
    }
  } finally {
    task.free();
  }
}

/** Runs a task that is never given up, only cancelled. */
export async function finishTask<T>(
  task: Task,
  signal?: AbortSignal,
  onDone?: TaskOptions["onDone"],
): Promise<T> {
  return (await runTask<T>(task, { signal, onDone })) as T;
}
