import type { Moment, Snapshot } from "../engine/types.ts";
import type { Palette } from "../views/palette.ts";
import type { Scene } from "../views/scene.ts";
import type { EventDetails } from "./contract.ts";
import type { Shortcut } from "./keyboard.ts";
import type { Attributes, Settings } from "./options.ts";
import type { Playback } from "./playback.ts";
import type { Zoom } from "./zoom.ts";

/** All that a view may read and do. */
export interface Stage {
  readonly settings: Settings;
  readonly playback: Playback;
  readonly palette: Palette;
  /** Whether any of the player is on screen. Nothing starts background work while it is not. */
  readonly visible: boolean;
  readonly reducedMotion: boolean;
  /** Changes options, as the user asks. What cannot be applied gets a message instead. */
  change(attributes: Attributes): boolean;
  /** Shows an error's message. A cancellation is no error. */
  report(error: unknown): void;
  /** Asks for a frame. */
  redraw(): void;
  emit<Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name]): void;
  closeSheet(): void;
  openSheet(title: string, content: Node, onClose?: () => void): void;
}

/** A part of the page. It reads the stage afresh on each frame. */
export interface View {
  readonly element: HTMLElement;
  draw(now: number): void;
  dispose?(): void;
}

/** What a mode plays in place of Watch's search. `step` and `autoplay` then act on it. */
export interface OwnClock {
  /** `null` where it opens by default. */
  readonly step: bigint | null;
  readonly playing: boolean;
  seek(step: bigint): Promise<unknown>;
  setPlaying(playing: boolean): void;
}

export interface TreeView extends View {
  /** The tree as it is now drawn, for export. */
  picture(): Scene | undefined;
  zoom(): Zoom | null;
}

/** A view that fills the player, with its keys. */
export interface Mode extends View {
  readonly shortcuts: Shortcut[];
  readonly tree?: TreeView | undefined;
  readonly clock?: OwnClock | undefined;
}

/** The moment on show, for a view that is only ever shown with this problem. */
export function momentOf<Name extends Snapshot["problem"]>(
  stage: Stage,
  _problem: Name,
): Extract<Moment, { snapshot: { problem: Name } }> {
  return stage.playback.moment as Extract<Moment, { snapshot: { problem: Name } }>;
}

/** The same stage, but for some of what it shows. */
export function withOverrides(stage: Stage, overrides: () => Partial<Stage>): Stage {
  return new Proxy(stage, {
    get(_, name: keyof Stage) {
      const value = overrides()[name] ?? stage[name];
      return typeof value === "function" ? value.bind(stage) : value;
    },
  });
}

/** Several views as one. */
export function joinViews(element: HTMLElement, views: View[]): Required<View> {
  return {
    element,
    draw(now) {
      for (const view of views) view.draw(now);
    },
    dispose() {
      for (const view of views) view.dispose?.();
    },
  };
}
