import type { Source, StrideName } from "../engine/source.ts";
import type { Moment, Path, SeekOptions, SeekProgress, SeekTarget, Snapshot } from "../engine/types.ts";
import type { Sentence } from "../problems/problem.ts";
import type { Shape } from "../views/scene.ts";
import type { Room } from "../views/surface.ts";
import { Clock, FASTEST_DISTINCT } from "./clock.ts";
import { Extent } from "./extent.ts";
import type { Settings } from "./options.ts";
import type { Stage } from "./stage.ts";

const SOLUTION_PAUSE_S = 1;

type Host = Pick<Stage, "settings" | "redraw" | "report">;

/** A source, the moment on show, and the clock that moves it. */
export class Playback {
  readonly extent: Extent;
  moment: Moment;
  /** The moment one stride ago, to animate from. A jump has none. */
  previous: Moment | undefined;
  /** A node that is being pointed at, which the board shows in place of the moment. */
  preview: { moment: Moment; text: string } | undefined;
  /** What to say and draw at the last step, where that is not the search's own end. */
  ending: { sentence: Sentence; shapes(room: Room, settings: Settings): Shape[] } | undefined;
  changedAt = 0;
  playing = false;
  /** Whether the clock, rather than a person or a script, made the last move. */
  isPlayed = false;
  /** Set while a move takes more than one slice. */
  progress: (SeekProgress & { since: number }) | undefined;
  #move: { isPlayed: boolean } | undefined;
  readonly #clock = new Clock();

  constructor(
    readonly source: Source,
    private readonly host: Host,
  ) {
    this.moment = source.moment();
    this.extent = new Extent(source, host);
  }

  get atStart(): boolean {
    return this.moment.snapshot.step <= this.source.bounds.from;
  }

  get atEnd(): boolean {
    const { finished, step } = this.moment.snapshot;
    return finished || step === this.source.bounds.to;
  }

  get isMoving(): boolean {
    return this.#move !== undefined;
  }

  /** Whether steps come too fast to be told apart. */
  get blurred(): boolean {
    return this.playing && this.host.settings.speed > FASTEST_DISTINCT;
  }

  /** Plays on from here, or from the start if at the end. */
  play(): void {
    if (this.playing) return;
    const restarts = this.atEnd && !this.#move;
    if (restarts) this.go("start");
    this.playing = true;
    this.#clock.reset(restarts ? 0 : 1);
    this.host.redraw();
  }

  /** Stops the clock. A seek that somebody asked for goes on. */
  pause(): void {
    if (this.#move?.isPlayed) this.stop();
    this.playing = false;
    this.host.redraw();
  }

  /** Stops the clock and any move in progress. */
  stop(): void {
    this.playing = false;
    this.source.cancel();
    this.#move = undefined;
    this.progress = undefined;
    this.host.redraw();
  }

  step(direction: 1 | -1): void {
    this.stop();
    // That may have cancelled the seek to the start of an excerpt.
    if (this.moment.snapshot.step < this.source.bounds.from) this.go("start");
    else if (this.source.step(direction)) this.#show(true);
  }

  stride(stride: StrideName, direction: 1 | -1): void {
    this.stop();
    this.advance(stride, direction);
  }

  async seek(target: SeekTarget, options: SeekOptions = {}): Promise<Snapshot> {
    this.stop();
    return this.#track(
      (onProgress) => this.source.seek(target, { ...options, onProgress }),
      false,
      options.onProgress,
    );
  }

  /** Seeks for the user, who is told if it cannot be done. */
  go(target: SeekTarget): void {
    this.seek(target).catch((error) => this.host.report(error));
  }

  /** Goes to a node of the tree, and says whether it got there. */
  async visit(path: Path): Promise<boolean> {
    this.stop();
    const move = this.#track((onProgress) => this.source.visit(path, { onProgress }), false);
    return Boolean(await move.catch((error) => this.host.report(error)));
  }

  /** Runs the clock up to this frame. */
  tick(now: number): void {
    if (!this.playing) return;
    this.host.redraw();
    const { speed, stride } = this.host.settings;
    const strides = this.#clock.tick(now, speed, this.#move !== undefined);
    if (strides > 0) this.advance(stride, strides);
  }

  /** Moves by whole strides without stopping the clock. */
  async advance(stride: StrideName, by: number): Promise<void> {
    const animates = stride !== "solution" && !this.blurred;
    await this.#track((onProgress) => this.source.stride(stride, by, { onProgress }), animates).catch(
      (error) => this.host.report(error),
    );
  }

  showPreview(preview: Playback["preview"]): void {
    if (preview === this.preview) return;
    this.preview = preview;
    this.host.redraw();
  }

  dispose(): void {
    this.stop();
    this.extent.dispose();
    this.source.dispose();
  }

  async #track(
    begin: (onProgress: SeekOptions["onProgress"]) => Promise<Moment>,
    animates: boolean,
    onProgress?: SeekOptions["onProgress"],
  ): Promise<Snapshot> {
    const move = { isPlayed: this.playing };
    const since = performance.now();
    this.#move = move;
    try {
      const moment = await begin((progress) => {
        this.progress = { ...progress, since };
        this.extent.reach(progress.step);
        this.host.redraw();
        onProgress?.(progress);
      });
      // A step taken in the instant since the landing is newer than it.
      this.#show(animates, this.#move === move ? moment : undefined);
      return moment.snapshot;
    } finally {
      if (this.#move === move) {
        this.#move = undefined;
        this.progress = undefined;
        this.host.redraw();
      }
    }
  }

  #show(animates: boolean, moment = this.source.moment()): void {
    this.previous = animates ? this.moment : undefined;
    this.moment = moment;
    this.changedAt = performance.now();
    this.isPlayed = this.playing;
    const { step, event } = moment.snapshot;
    this.extent.reach(step, this.atEnd);
    if (this.atEnd) this.playing = false;
    if (event.kind === "solution" && !this.blurred)
      this.#clock.reset(-SOLUTION_PAUSE_S * this.host.settings.speed);
    this.host.redraw();
  }
}
