/** Runs in a worker. It is sent the compiled module and n, and then the shares to count. */
import { Census, initSync, type Tally } from "../generated/bindings.js";

export type Request = { module: WebAssembly.Module; n: number } | { share: number };
/** `null` only says that the worker is still alive. */
export type Reply = TimedTally | null;
export type TimedTally = Tally & { milliseconds: number };

const HEARTBEAT_MS = 500;
let census: Census | undefined;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("module" in data) {
    initSync({ module: data.module });
    census = new Census(data.n);
    return;
  }
  const task = census?.count(data.share);
  for (let reply: Reply = null; task && !reply; ) {
    const tally = task.run(HEARTBEAT_MS) as Tally | undefined;
    reply = tally ? { ...tally, milliseconds: task.milliseconds() } : null;
    postMessage(reply);
  }
  task?.free();
});
