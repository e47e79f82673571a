import { type Attributes, OPTION_NAMES, type OptionName } from "../model/options.ts";
import type { ProgramSnapshot } from "../model/program.ts";
import type { SeekOptions, SeekTarget, Snapshot } from "../model/search.ts";
import type { BacktrackPlayerElement } from "./contract.ts";
import { Player } from "./player.ts";

const TAG = "backtrack-player";

/** The class is made in here because `HTMLElement` does not exist where a site generator imports us. */
export function defineElement(): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  class BacktrackPlayer extends HTMLElement implements BacktrackPlayerElement {
    static observedAttributes = OPTION_NAMES;

    readonly #shadow = this.attachShadow({ mode: "open" });
    #player: Player | undefined;
    /** What the next player starts from: the attributes, or where the last one left off. */
    #saved: Attributes = {};
    #onConnect: ((player: Player) => void)[] = [];

    connectedCallback(): void {
      const player = this.#player ?? new Player(this, this.#shadow, this.#saved);
      this.#player = player;
      player.refresh();
      for (const waiting of this.#onConnect.splice(0)) waiting(player);
    }

    disconnectedCallback(): void {
      // A move in the DOM is a removal and then an insertion, and should lose nothing.
      setTimeout(() => {
        if (this.isConnected || !this.#player) return;
        this.#saved = this.#player.dispose();
        this.#player = undefined;
      });
    }

    attributeChangedCallback(name: OptionName, _before: string | null, value: string | null): void {
      if (this.#player) this.#player.setAttribute(name, value);
      else this.#saved[name] = value;
    }

    get ready(): Promise<void> {
      return this.#player?.ready ?? this.#connected().then((player) => player.ready);
    }

    get snapshot(): Snapshot | undefined {
      return this.#player?.snapshot();
    }

    get program(): ProgramSnapshot | undefined {
      return this.#player?.current()?.mode.program?.();
    }

    get playing(): boolean {
      return this.#player?.current()?.transport().playing ?? false;
    }

    toAttributes(): Record<string, string> {
      return this.#player?.current()?.attributes() ?? {};
    }

    play(): void {
      if (this.#player) this.#player.setPlaying(true);
      else this.#saved.autoplay = "";
    }

    pause(): void {
      if (this.#player) this.#player.setPlaying(false);
      else this.#saved.autoplay = null;
    }

    forward(): Snapshot | undefined {
      this.#player?.current()?.steered()?.step(1);
      return this.snapshot;
    }

    back(): Snapshot | undefined {
      this.#player?.current()?.steered()?.step(-1);
      return this.snapshot;
    }

    async seek(target: SeekTarget, options?: SeekOptions): Promise<Snapshot> {
      return (this.#player ?? (await this.#connected())).seek(target, options);
    }

    override focus(options?: FocusOptions): void {
      this.#player?.focus(options);
    }

    #connected(): Promise<Player> {
      return new Promise((resolve) => this.#onConnect.push(resolve));
    }
  }

  customElements.define(TAG, BacktrackPlayer);
}
