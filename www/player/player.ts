import { isAbort } from "../engine/slices.ts";
import { loadEngine } from "../engine/wasm.ts";
import { messageOf } from "../views/format.ts";
import type { Palette } from "../views/palette.ts";
import { Shell } from "../views/shell.ts";
import type { EventDetails } from "./contract.ts";
import { Environment } from "./environment.ts";
import { eventTeller } from "./events.ts";
import {
  type Attributes,
  DEFAULTS,
  type OptionName,
  readAttributes,
  SEARCH_OPTION_NAMES,
  type Settings,
} from "./options.ts";
import type { Playback } from "./playback.ts";
import { Screen } from "./screen.ts";
import { Session } from "./session.ts";
import type { Stage } from "./stage.ts";

const touchesSearch = (attributes: Attributes): boolean =>
  SEARCH_OPTION_NAMES.some((name) => name in attributes);

/** One player while it is on a page: it joins the session to the views, one frame at a time. */
export class Player implements Stage {
  readonly #shell: Shell;
  readonly #environment: Environment;
  readonly #started: Promise<void>;
  #session: Session | undefined;
  #screen: Screen | undefined;
  #tellEvents: (() => void) | undefined;
  #pending: Attributes;
  /** A search that the attributes asked for in vain. A later attribute may make it possible. */
  #refused: Attributes = {};
  #frame: number | undefined;
  #isDisposed = false;

  constructor(
    private readonly host: HTMLElement,
    shadow: ShadowRoot,
    attributes: Attributes,
  ) {
    this.#pending = { ...attributes };
    this.#shell = new Shell(shadow, () => this.redraw());
    this.#environment = new Environment(host, () => this.refresh());
    this.#applyTheme(readAttributes(DEFAULTS, attributes).settings);
    this.#started = loadEngine().then(() => this.#start());
    this.#started.catch((error) => this.report(error));
  }

  get ready(): Promise<void> {
    return this.#started.then(async () => {
      this.#applyPending();
      await this.#session?.arrival;
      this.#draw(performance.now());
    });
  }

  get settings(): Settings {
    return this.#session?.settings ?? DEFAULTS;
  }

  get playback(): Playback {
    if (!this.#session) throw new Error("The player has not started.");
    return this.#session.playback;
  }

  get palette(): Palette {
    return this.#shell.palette.read();
  }

  get visible(): boolean {
    return this.#environment.visible;
  }

  get reducedMotion(): boolean {
    return this.#environment.reducedMotion;
  }

  /** The playback, with every attribute set so far applied. */
  current(): Playback | undefined {
    this.#applyPending();
    return this.#session?.playback;
  }

  /** Attributes set together are applied together, so that their order does not matter. */
  setAttribute(name: OptionName, value: string | null): void {
    this.#pending[name] = value;
    queueMicrotask(() => this.#applyPending());
  }

  setPlaying(playing: boolean): void {
    this.#applyPending();
    if (this.#session) this.#session.setPlaying(playing);
    else this.#pending.autoplay = `${playing}`;
  }

  isPlaying(): boolean {
    this.#applyPending();
    return this.#session?.playing ?? false;
  }

  toAttributes(): Record<string, string> {
    this.#applyPending();
    return this.#session?.attributes() ?? {};
  }

  focus(options?: FocusOptions): void {
    this.#shell.root.focus(options);
  }

  change(attributes: Attributes): boolean {
    this.#refused = {};
    // An excerpt's bounds and a gallery's page mean nothing in another search, nor a zoom in another tree.
    const isNewSearch = touchesSearch(attributes);
    const isNewTree =
      isNewSearch || ["tree", "mode", "activity", "example"].some((name) => name in attributes);
    const stale = {
      ...(isNewSearch && { from: null, to: null, page: null }),
      ...(isNewTree && { zoom: null }),
    };
    return this.#apply({ ...stale, ...attributes }).errors.length === 0;
  }

  report(error: unknown): void {
    if (isAbort(error) || this.#isDisposed) return;
    const message = messageOf(error);
    this.#shell.showMessage(message, this.#session !== undefined);
    this.emit("error", { message });
  }

  /** Redraws after the player has been moved or uncovered, when its colours may have changed unseen. */
  refresh(): void {
    this.#shell.palette.forget();
    this.redraw();
  }

  redraw(): void {
    if (this.#isDisposed) return;
    this.#frame ??= requestAnimationFrame((now) => {
      this.#frame = undefined;
      if (this.visible) this.#session?.playback.tick(now);
      this.#draw(now);
      if (this.#session) this.#tellEvents?.();
    });
  }

  emit<Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name]): void {
    this.host.dispatchEvent(new CustomEvent(`backtrack-${name}`, { detail, bubbles: true, composed: true }));
  }

  openSheet(title: string, content: Node, onClose?: () => void): void {
    this.#shell.sheet.open(title, content, onClose);
  }

  closeSheet(): void {
    this.#shell.sheet.close();
  }

  /** Frees everything, and gives the attributes that would bring this view back. */
  dispose(): Attributes {
    const attributes = { ...this.#session?.attributes(), ...this.#pending };
    this.#isDisposed = true;
    cancelAnimationFrame(this.#frame ?? 0);
    this.#shell.dispose();
    this.#screen?.dispose();
    this.#session?.playback.dispose();
    this.#session = undefined;
    this.#environment.dispose();
    return attributes;
  }

  #start(): void {
    if (this.#isDisposed) return;
    this.#session = new Session(this, () => this.#screen?.mode);
    this.#screen = new Screen(this, this.#shell, this.host, () => this.toAttributes());
    this.#applyPending();
    this.#tellEvents = eventTeller(this, () => this.#screen?.mode);
    this.redraw();
  }

  #applyPending(): void {
    if (!this.#session || Object.keys(this.#pending).length === 0) return;
    const isNewSearch = touchesSearch(this.#pending);
    const attributes = { ...(isNewSearch ? this.#refused : {}), ...this.#pending };
    this.#pending = {};
    const { isRefused } = this.#apply(attributes);
    if (isNewSearch) {
      this.#refused = isRefused
        ? Object.fromEntries(SEARCH_OPTION_NAMES.map((name) => [name, attributes[name]]))
        : {};
    }
  }

  #apply(attributes: Attributes): ReturnType<Session["apply"]> {
    const { problem } = this.settings;
    const result = this.#session?.apply(attributes) ?? { errors: [], isRefused: false };
    if (result.errors.length > 0) this.report(result.errors.join(" "));
    else this.#shell.hideMessage();
    // One problem's controls must not outlast it, even until the next frame.
    if (this.settings.problem !== problem) this.#draw(performance.now());
    this.redraw();
    return result;
  }

  #applyTheme({ theme }: Settings): void {
    this.#shell.setDark(theme === "auto" ? this.#environment.prefersDark : theme === "dark");
  }

  #draw(now: number): void {
    if (!this.#session) return;
    this.#applyTheme(this.settings);
    this.#screen?.draw(now);
  }
}
