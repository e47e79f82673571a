import { Source } from "../engine/source.ts";
import {
  type Attributes,
  DEFAULTS,
  readAttributes,
  SEARCH_OPTION_NAMES,
  type Settings,
  writeAttributes,
} from "./options.ts";
import { Playback } from "./playback.ts";
import type { Stage } from "./stage.ts";

const searchOptions = (settings: Settings): Record<string, string> =>
  writeAttributes(settings, SEARCH_OPTION_NAMES);

/** The settings in force, and the search that they describe. */
export class Session {
  settings = DEFAULTS;
  playback: Playback;
  /** Settles when the step last asked for has been reached. */
  arrival: Promise<void> = Promise.resolve();

  constructor(private readonly host: Pick<Stage, "settings" | "redraw" | "report">) {
    this.playback = new Playback(Source.open({}), host);
  }

  /** Applies what it can. A search that the engine refuses leaves the current one as it is. */
  apply(attributes: Attributes): { errors: string[]; isRefused: boolean } {
    const before = this.settings;
    const { settings, errors } = readAttributes(before, attributes);
    let source: Source | undefined;
    let isRefused = false;
    if (JSON.stringify(searchOptions(settings)) !== JSON.stringify(searchOptions(before))) {
      try {
        source = Source.open(searchOptions(settings));
      } catch (error) {
        errors.push(error instanceof Error ? error.message : `${error}`);
        isRefused = true;
      }
    }
    const kept = isRefused ? Object.fromEntries(SEARCH_OPTION_NAMES.map((name) => [name, before[name]])) : {};
    // These two are requests rather than state.
    this.settings = { ...settings, ...kept, step: null, autoplay: false };
    if (source) {
      this.playback.dispose();
      this.playback = new Playback(source, this.host);
    }
    if (settings.mode !== before.mode) this.playback.pause();
    if (settings.step !== null && !isRefused) {
      this.arrival = this.playback.seek({ step: settings.step }).then(
        () => {},
        (error) => this.host.report(error),
      );
    }
    if (settings.autoplay) this.playback.play();
    return { errors, isRefused };
  }

  /** The attributes that open this very view. */
  attributes(): Record<string, string> {
    const { step } = this.playback.moment.snapshot;
    return writeAttributes({ ...this.settings, step: this.playback.atStart ? null : step });
  }
}
