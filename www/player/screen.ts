import { MODES } from "../modes/index.ts";
import { openShareSheet } from "../share/sheet.ts";
import { snippets } from "../share/snippets.ts";
import { changeDetector } from "../views/dom.ts";
import { helpSheet } from "../views/help.ts";
import type { Shell } from "../views/shell.ts";
import { toolbarView } from "../views/toolbar.ts";
import { listenForKeys, type Shortcut } from "./keyboard.ts";
import type { Mode, Stage, View } from "./stage.ts";

/** What is on show: the toolbar and the current mode, with their keys. */
export class Screen {
  readonly #toolbar: View;
  readonly #layoutChanged = changeDetector();
  readonly #problemChanged = changeDetector();
  #mode: Mode | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly shell: Shell,
    host: HTMLElement,
    attributes: () => Record<string, string>,
  ) {
    const commands = {
      share: () =>
        openShareSheet(stage, snippets(attributes(), host.getAttribute("site")), this.#mode?.tree?.picture()),
      help: () => stage.openSheet("Help", helpSheet(shortcuts())),
      fullscreen: () =>
        (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen()).catch((error) =>
          stage.report(error),
        ),
    };
    const shortcuts = (): Shortcut[] => [
      ...(this.#mode?.shortcuts ?? []),
      ...(document.fullscreenEnabled ? [{ keys: ["f"], does: "Fullscreen", run: commands.fullscreen }] : []),
      { keys: ["?"], does: "Show this help", run: commands.help },
    ];
    this.#toolbar = toolbarView(stage, commands);
    listenForKeys(shell.root, shortcuts);
  }

  /** The mode that the settings now ask for, whether or not it has been drawn. */
  get mode(): Mode | undefined {
    const { mode, panels } = this.stage.settings;
    if (this.#layoutChanged(mode, `${panels}`)) {
      this.#mode?.dispose?.();
      this.#mode = MODES[mode](this.stage);
      this.#toolbar.element.classList.toggle("absent", !panels.includes("toolbar"));
      this.shell.root.classList.toggle("bare", mode === "watch" && `${panels}` === "board");
      this.shell.show(this.#toolbar.element, this.#mode.element);
    }
    return this.#mode;
  }

  draw(now: number): void {
    // A sheet may be about the problem that was on show.
    if (this.#problemChanged(this.stage.playback.moment.snapshot.problem)) this.shell.sheet.close();
    const { mode } = this;
    this.#toolbar.draw(now);
    mode?.draw(now);
  }

  dispose(): void {
    this.#toolbar.dispose?.();
    this.#mode?.dispose?.();
  }
}
