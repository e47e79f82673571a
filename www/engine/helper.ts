import { workerScript } from "../generated/workerScript.ts";
import type { Jobs, Reply, Request } from "./worker.ts";

/** A worker that the browser kills for memory sends no event; it just goes quiet. */
const LONGEST_SILENCE_MS = 10_000;

let scriptUrl: string | undefined;

/** A worker that does jobs in turn. Once it has failed, in any way, it answers `undefined`. */
export class Helper {
  #worker: Worker | undefined;
  /** For each job sent and not yet answered, in order. */
  readonly #answers: ((reply: Reply | undefined) => void)[] = [];
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(module: WebAssembly.Module) {
    try {
      // A classic worker from a blob is the one kind that a file or a sandboxed frame may start.
      scriptUrl ??= URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
      this.#worker = new Worker(scriptUrl);
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        this.#watch();
        if (data) this.#answers.shift()?.(data);
      };
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.stop();
      };
      this.#worker.postMessage({ module } satisfies Request);
    } catch {
      this.stop();
    }
  }

  run<Name extends keyof Jobs>(
    job: Name,
    ...input: Parameters<Jobs[Name]>
  ): Promise<ReturnType<Jobs[Name]> | undefined> {
    return new Promise((resolve) => {
      if (!this.#worker) return resolve(undefined);
      this.#answers.push(resolve as (reply: unknown) => void);
      this.#watch();
      try {
        this.#worker.postMessage({ job, input } satisfies Request);
      } catch {
        this.stop();
      }
    });
  }

  stop(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const answer of this.#answers.splice(0)) answer(undefined);
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.stop(), LONGEST_SILENCE_MS);
  }
}
