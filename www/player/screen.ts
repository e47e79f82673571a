import { changeDetector, replaceContent } from "../kit/dom.ts";
import { listenForKeys, type Shortcut } from "../kit/keyboard.ts";
import { Refusal } from "../kit/refusal.ts";
import { openShareSheet } from "../share/sheet.ts";
import { snippets } from "../share/snippets.ts";
import { helpSheet } from "./help.ts";
import type { Session } from "./session.ts";
import type { Shell } from "./shell.ts";
import { type Toolbar, toolbarView } from "./toolbar.ts";

/** What is on show: the toolbar and the current mode, with their keys. */
export class Screen {
  readonly #toolbar: Toolbar;
  readonly #setupChanged = changeDetector();
  readonly #modeChanged = changeDetector();

  constructor(
    private readonly session: Session,
    private readonly shell: Shell,
    host: HTMLElement,
  ) {
    const { stage } = session;
    const commands = {
      share() {
        const { attributes, caveat } = session.mode.share?.() ?? {};
        const ways = snippets({ ...session.attributes(), ...attributes }, host.getAttribute("site"));
        openShareSheet(stage, ways, session.mode.exports?.(), caveat);
      },
      help: () => stage.openSheet("Help", helpSheet(shortcuts())),
      fullscreen: () =>
        (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen()).catch(() =>
          stage.report(new Refusal("The browser does not allow fullscreen here.")),
        ),
    };
    const shortcuts = (): Shortcut[] => [
      ...session.mode.shortcuts,
      ...(document.fullscreenEnabled ? [{ keys: ["f"], does: "Fullscreen", run: commands.fullscreen }] : []),
      { keys: ["?"], does: "Show this help", run: commands.help },
    ];
    this.#toolbar = toolbarView(session, commands);
    listenForKeys(shell.root, shortcuts);
  }

  /** Swaps the parts at once, since no control of one problem may outlast it, even until the next frame. */
  follow(): void {
    const {
      desk,
      mode,
      state: { settings },
    } = this.session;
    const setup = mode.tools ?? desk.setup.element;
    if (this.#setupChanged(setup)) {
      // A sheet may be about the problem that was on show.
      this.shell.sheet.close();
      replaceContent(this.#toolbar.setup, setup);
    }
    this.#toolbar.element.classList.toggle("absent", !settings.panels.includes("toolbar"));
    this.shell.root.classList.toggle("bare", settings.mode === "watch" && `${settings.panels}` === "board");
    if (this.#modeChanged(mode)) this.shell.show(this.#toolbar.element, mode.element);
  }

  draw(now: number): void {
    if (this.session.state.settings.panels.includes("toolbar")) this.#toolbar.draw(now);
    this.session.mode.draw(now);
  }
}
