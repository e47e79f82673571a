import { Cursor, type Task } from "../generated/bindings.js";
import { withCounters } from "./json.ts";
import { abortError, finishTask, runTask, throwIfAborted } from "./slices.ts";
import type {
  Branch,
  Bucket,
  Counters,
  Estimate,
  Moment,
  Path,
  SeekOptions,
  SeekProgress,
  SeekTarget,
  Snapshot,
} from "./types.ts";

export type StrideName = "step" | "test" | "move" | "board" | "call" | "solution";

/** The steps that a source may stand on. Without `to` it goes on to the search's end. */
export interface Bounds {
  from: bigint;
  to: bigint | undefined;
}

type Sighting = SeekProgress & { isEnd: boolean };
type Landing = [cursor: Cursor, reached: boolean];

/** A search as the views read it: one position that moves, and questions that leave it alone. */
export class Source {
  bounds: Bounds = { from: 0n, to: undefined };
  #live: Cursor | undefined;
  #move: AbortController | undefined;

  constructor(cursor: Cursor) {
    this.#live = cursor;
  }

  /** Throws on bad options. The engine must be loaded. */
  static open(options: unknown): Source {
    return new Source(new Cursor(options));
  }

  get #cursor(): Cursor {
    // As a cancellation, so that background work that outlives the source ends quietly.
    if (!this.#live) throw abortError("This search has been disposed.");
    return this.#live;
  }

  /** A second source at the same step, for the caller to dispose. */
  copy(): Source {
    const copy = new Source(this.#cursor.copy());
    copy.bounds = this.bounds;
    return copy;
  }

  snapshot(): Snapshot {
    return withCounters(this.#cursor.snapshot() as Snapshot);
  }

  moment(): Moment {
    return readMoment(this.#cursor);
  }

  /** Takes one step, and says whether it could. */
  step(direction: 1 | -1): boolean {
    this.cancel();
    const cursor = this.#cursor;
    if (direction > 0 ? cursor.step() === this.bounds.to : cursor.step() <= this.bounds.from) return false;
    return direction > 0 ? cursor.forward() : cursor.back();
  }

  /** Moves to a target. One that is past the end or out of bounds is a RangeError. */
  async seek(target: SeekTarget, options: SeekOptions = {}): Promise<Moment> {
    const task = this.#cursor.seek(target);
    return this.#moveTo(
      task,
      options,
      typeof target === "string" ? undefined : (end) => pastTheEnd(target, end),
    );
  }

  /** Moves by whole strides, or as far as there is room. */
  async stride(stride: StrideName, by: number, options: SeekOptions = {}): Promise<Moment> {
    return this.#moveTo(this.#cursor.stride(stride, by), options);
  }

  /** Moves to a node of the tree. */
  async visit(path: Path, options: SeekOptions): Promise<Moment> {
    return this.#moveTo(
      this.#cursor.visit(Uint32Array.from(path)),
      options,
      () => "The search ends before it gets to that node.",
    );
  }

  /** Looks for the end for a fixed amount of work, and says how far it saw. */
  lookAhead(batches: number, signal: AbortSignal): Promise<Sighting> {
    const { to } = this.bounds;
    return this.#scout((cursor) => cursor.seek(to === undefined ? "end" : { step: to }), batches, signal);
  }

  sample(after: bigint, last: bigint, signal: AbortSignal): Promise<Bucket> {
    return this.#ask((cursor) => cursor.sample(after, last), signal);
  }

  /** The choices at a node. */
  branches(path: Path): Branch[] {
    return this.#cursor.branches(Uint32Array.from(path)) as Branch[];
  }

  /** The moment at a node, but for its step and counters. */
  preview(path: Path): Moment {
    return this.#cursor.preview(Uint32Array.from(path)) as Moment;
  }

  /** What the search does in one subtree, or as much as was counted in `batches` of work. */
  async measure(
    path: Path,
    batches: number,
    signal: AbortSignal,
  ): Promise<{ counters: Counters; isExact: boolean }> {
    const { counters, isEnd } = await this.#scout(
      (cursor) => cursor.explore(Uint32Array.from(path)),
      batches,
      signal,
    );
    return { counters, isExact: isEnd };
  }

  estimate(path: Path, probes: number, signal: AbortSignal): Promise<Estimate> {
    return this.#ask((cursor) => cursor.estimate(Uint32Array.from(path), probes), signal);
  }

  /** Makes the move in progress reject with an AbortError. */
  cancel(): void {
    this.#move?.abort();
    this.#move = undefined;
  }

  dispose(): void {
    this.cancel();
    this.#live?.free();
    this.#live = undefined;
  }

  async #ask<T>(begin: (cursor: Cursor) => Task, signal: AbortSignal): Promise<T> {
    throwIfAborted(signal);
    const answer = await finishTask<T>(begin(this.#cursor), signal);
    throwIfAborted(signal);
    return answer;
  }

  async #scout(begin: (cursor: Cursor) => Task, batches: number, signal: AbortSignal): Promise<Sighting> {
    throwIfAborted(signal);
    let progress: SeekProgress | undefined;
    const keepGoing = (task: Task): boolean => {
      progress = task.progress() as SeekProgress;
      return task.batches() < batches;
    };
    const [cursor] = (await runTask<Landing>(begin(this.#cursor), { signal, keepGoing })) ?? [];
    if (cursor) progress = { step: cursor.step(), counters: cursor.counters() };
    cursor?.free();
    if (!progress || signal.aborted) throw abortError();
    return { ...progress, isEnd: cursor !== undefined };
  }

  /** With `explainMiss`, a miss is an error; without, the move stops at the nearest step it may. */
  async #moveTo(
    task: Task,
    { signal, onProgress }: SeekOptions,
    explainMiss?: (end: Snapshot) => string,
  ): Promise<Moment> {
    this.cancel();
    const move = new AbortController();
    this.#move = move;
    const abort = (): void => move.abort();
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    const { from, to } = this.bounds;
    const land = (next: Task): Promise<Landing | undefined> =>
      runTask<Landing>(next, {
        signal: move.signal,
        urgent: true,
        keepGoing() {
          const progress = withCounters(next.progress() as SeekProgress);
          onProgress?.(progress);
          return to === undefined || progress.step <= to;
        },
      });

    let landing: Landing | undefined;
    try {
      landing = await land(task);
      throwIfAborted(move.signal);
      const step = landing?.[0].step();
      const isBeyond = step === undefined || (to !== undefined && step > to);
      const bound = isBeyond ? to : step < from ? from : undefined;
      if (explainMiss && bound !== undefined) {
        throw new RangeError(
          `That is outside this excerpt, which runs from step ${from} to ${to ?? "the end"}.`,
        );
      }
      if (explainMiss && landing && !landing[1])
        throw new RangeError(explainMiss(landing[0].snapshot() as Snapshot));
      if (bound !== undefined) {
        landing?.[0].free();
        landing = undefined;
        landing = await land(this.#cursor.seek({ step: bound }));
      }
      if (!landing || move.signal.aborted) throw abortError();
      [this.#live, landing[0]] = [landing[0], this.#cursor];
      return this.moment();
    } finally {
      landing?.[0].free();
      signal?.removeEventListener("abort", abort);
    }
  }
}

function readMoment(cursor: Cursor): Moment {
  const moment = cursor.moment() as Moment;
  withCounters(moment.snapshot);
  return moment;
}

function pastTheEnd(target: object, { step, counters, goal }: Snapshot): string {
  const [name = "", value] = Object.entries(target)[0] ?? [];
  const totals: Record<string, bigint> = {
    step,
    node: counters.nodes,
    candidate: counters.candidates,
    solution: counters.solutions,
  };
  const total = totals[name] ?? 0n;
  const held = `${total.toLocaleString("en")} ${name}${total === 1n ? "" : "s"}`;
  const advice =
    goal === "first" && counters.solutions > 0n ? " Set its goal to all solutions to go on." : "";
  return `There is no ${name} ${`${value}`.slice(0, 40)}: this search ends after ${held}.${advice}`;
}
