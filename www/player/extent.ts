import type { Source } from "../engine/source.ts";
import type { Bucket, Estimate } from "../engine/types.ts";
import type { Stage } from "./stage.ts";

/** Around half a second of work, and some tens of millions of nodes. */
const LOOK_AHEAD_BATCHES = 500;
const BUCKETS = 400n;
const PROBES = 2000;

export interface Stretch extends Bucket {
  last: bigint;
}

/** What is known of the search as a whole, learnt in the background for the timeline. */
export class Extent {
  /** The furthest step known to exist. */
  reached = 0n;
  /** Whether that is the last one. */
  isComplete = false;
  /** Whether the look-ahead is over, so that an end still unknown is a far one. */
  isSurveyed = false;
  /** The first stretch is the start alone. */
  stretches: Stretch[] = [];
  estimate: Estimate | undefined;
  #sampled = -1n;
  #isBusy = false;
  readonly #lifetime = new AbortController();

  constructor(
    private readonly source: Source,
    private readonly host: Pick<Stage, "redraw" | "report">,
  ) {}

  /** Whether it is known that no solution is met after the start. */
  get isBarren(): boolean {
    return (
      this.isComplete &&
      this.#sampled === this.reached &&
      this.stretches[0]?.solutions === this.stretches.at(-1)?.solutions
    );
  }

  reach(step: bigint, isEnd = false): void {
    if (this.isComplete) return;
    const { to } = this.source.bounds;
    const bounded = to !== undefined && step > to ? to : step;
    if (bounded > this.reached || isEnd) this.reached = bounded;
    this.isComplete = isEnd;
  }

  /** Starts whatever work is still to do. */
  survey(): void {
    const isStale = this.isComplete ? this.#sampled !== this.reached : this.#sampled * 5n < this.reached * 4n;
    if (this.#isBusy || !isStale) return;
    this.#isBusy = true;
    this.#work().then(
      () => {
        this.#isBusy = false;
        this.host.redraw();
      },
      (error) => this.host.report(error),
    );
  }

  dispose(): void {
    this.#lifetime.abort();
  }

  async #work(): Promise<void> {
    const { signal } = this.#lifetime;
    if (!this.isSurveyed) {
      const wantsEstimate = this.source.snapshot().goal === "all" && this.source.bounds.to === undefined;
      const { step, isEnd } = await this.source.lookAhead(LOOK_AHEAD_BATCHES, signal);
      this.reach(step, isEnd);
      this.isSurveyed = true;
      this.host.redraw();
      if (wantsEstimate) this.estimate = await this.source.estimate([], PROBES, signal);
    }
    const { from } = this.source.bounds;
    const end = this.reached;
    const span = end > from ? end - from : 0n;
    const buckets = span < BUCKETS ? span : BUCKETS;
    const before = this.stretches;
    const fresh: Stretch[] = [];
    for (let index = 0n; index <= buckets; index++) {
      const last = from + (span * index) / (buckets || 1n);
      fresh.push({ last, ...(await this.source.sample(fresh.at(-1)?.last ?? last, last, signal)) });
      this.stretches = [...fresh, ...before.filter((stretch) => stretch.last > last)];
      this.host.redraw();
    }
    this.#sampled = end;
  }
}
