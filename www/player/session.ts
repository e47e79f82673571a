import { Source } from "../engine/source.ts";
import { PROBLEM_TITLES, problemOf } from "../problems/index.ts";
import { grouped, messageOf } from "../views/format.ts";
import {
  type Attributes,
  DEFAULTS,
  readAttributes,
  SEARCH_OPTION_NAMES,
  type Settings,
  writeAttributes,
} from "./options.ts";
import { Playback } from "./playback.ts";
import type { Mode, OwnClock, Stage } from "./stage.ts";

const searchOptions = (settings: Settings): Record<string, string> =>
  writeAttributes(settings, SEARCH_OPTION_NAMES);

/** The settings in force, and the search that they describe. */
export class Session {
  settings = DEFAULTS;
  playback: Playback;
  /** Settles when the step last asked for has been reached. */
  arrival: Promise<void> = Promise.resolve();
  /** That step, while it is still being sought. */
  #sought: bigint | undefined;

  constructor(
    private readonly host: Pick<Stage, "settings" | "redraw" | "report">,
    private readonly mode: () => Mode | undefined,
  ) {
    this.playback = new Playback(Source.open({}), host);
  }

  /** Applies what it can. A search that the engine refuses leaves the current one as it is. */
  apply(attributes: Attributes): { errors: string[]; isRefused: boolean } {
    const before = this.settings;
    let { settings, errors } = readAttributes(before, attributes);
    if (settings.problem !== before.problem) {
      // One problem's options mean nothing to another.
      const stale = SEARCH_OPTION_NAMES.filter((name) => name !== "goal" && attributes[name] === undefined);
      settings = { ...settings, ...Object.fromEntries(stale.map((name) => [name, DEFAULTS[name]])) };
    }
    if (settings.to !== null && settings.to < settings.from) {
      errors.push(`from (${grouped(settings.from)}) must not come after to (${grouped(settings.to)}).`);
      settings = { ...settings, from: before.from, to: before.to };
    }
    let source: Source | undefined;
    let isRefused = false;
    if (JSON.stringify(searchOptions(settings)) !== JSON.stringify(searchOptions(before))) {
      try {
        source = Source.open(searchOptions(settings));
      } catch (error) {
        errors.push(messageOf(error));
        isRefused = true;
        // A new problem whose own input is bad opens on its example, where that input can be mended.
        const isNewProblem =
          settings.problem !== before.problem && Object.hasOwn(PROBLEM_TITLES, settings.problem);
        const fallback = isNewProblem ? { ...DEFAULTS, problem: settings.problem } : before;
        const kept = Object.fromEntries(SEARCH_OPTION_NAMES.map((name) => [name, fallback[name]]));
        settings = { ...settings, ...kept, step: null, from: fallback.from, to: fallback.to };
        if (isNewProblem) source = Source.open(searchOptions(settings));
      }
    }
    const { title, modes } = problemOf(source?.moment() ?? this.playback.moment);
    if (!modes.includes(settings.mode)) {
      if (attributes.mode)
        errors.push(`mode must be ${modes.join(" or ")} for ${title}, not ${settings.mode}.`);
      settings = { ...settings, mode: "watch" };
    }
    const { step, from, to, autoplay } = settings;
    // `step` and `autoplay` are requests rather than state.
    this.settings = { ...settings, step: null, autoplay: false };
    if (from !== before.from || to !== before.to) {
      const isPastTheEnd = to !== null && this.playback.moment.snapshot.step > to;
      source ??= isPastTheEnd ? Source.open(searchOptions(settings)) : this.playback.source.copy();
    }
    if (source) {
      source.bounds = { from, to: to ?? undefined };
      this.playback.dispose();
      this.playback = new Playback(source, this.host);
    }
    if (settings.mode !== before.mode) this.playback.stop();
    const clock = step === null ? undefined : this.mode()?.clock;
    if (attributes.autoplay !== undefined && !autoplay) this.setPlaying(false);
    if (step !== null && !clock) this.arrival = this.#arrive(this.playback, step);
    else if (this.playback.moment.snapshot.step < from) this.arrival = this.#arrive(this.playback, undefined);
    if (step !== null && clock) this.arrival = this.#setClock(clock, step);
    if (autoplay) this.setPlaying(true);
    return { errors, isRefused };
  }

  get playing(): boolean {
    return (this.mode()?.clock ?? this.playback).playing;
  }

  setPlaying(playing: boolean): void {
    const clock = this.mode()?.clock;
    if (clock) clock.setPlaying(playing);
    else if (playing) this.playback.play();
    else this.playback.pause();
  }

  /** The attributes that open this very view. */
  attributes(): Record<string, string> {
    const { clock, tree } = this.mode() ?? {};
    const own = this.#sought ?? this.playback.moment.snapshot.step;
    const step = clock ? (this.#sought ?? clock.step) : own > this.settings.from ? own : null;
    return writeAttributes({ ...this.settings, step, zoom: tree?.zoom() ?? null });
  }

  async #setClock(clock: OwnClock, step: bigint): Promise<void> {
    this.#sought = step;
    await clock.seek(step).catch((error) => this.host.report(error));
    if (this.#sought === step) this.#sought = undefined;
  }

  async #arrive(playback: Playback, step: bigint | undefined): Promise<void> {
    const { from } = playback.source.bounds;
    this.#sought = step;
    try {
      const landed = await playback.seek(step === undefined ? "start" : { step });
      if (landed.step < from)
        this.host.report(
          `from must be at most ${grouped(landed.step)}, the last step, not ${grouped(from)}.`,
        );
    } catch (error) {
      this.host.report(error);
      if (error instanceof RangeError && playback.moment.snapshot.step < from)
        await this.#arrive(playback, undefined);
    } finally {
      if (this.#sought === step) this.#sought = undefined;
    }
  }
}
