import { changeDetector, replaceContent } from "../kit/dom.ts";
import { listenForKeys, type Shortcut } from "../kit/keyboard.ts";
import { Refusal } from "../kit/refusal.ts";
import type { View } from "../kit/view.ts";
import { type Shared, shareSheet } from "../share/sheet.ts";
import { helpSheet } from "./help.ts";
import type { Session } from "./session.ts";
import type { Shell } from "./shell.ts";
import { type Toolbar, toolbarView } from "./toolbar.ts";

/** What is on show: the toolbar and the current mode, with their keys. */
export class Screen {
  readonly #toolbar: Toolbar;
  readonly #setupChanged = changeDetector();
  readonly #modeChanged = changeDetector();
  /** The Share sheet, while it is open. */
  #share: View | undefined;

  constructor(
    private readonly session: Session,
    private readonly shell: Shell,
    host: HTMLElement,
  ) {
    const { stage } = session;
    const shared = (): Shared => {
      const { attributes, caveat } = session.mode.share?.() ?? {};
      const all = Object.entries({ ...session.attributes(), ...attributes });
      return {
        attributes: Object.fromEntries(all.filter(([name]) => attributes?.[name] !== "")),
        caveat,
        site: host.getAttribute("site"),
      };
    };
    const commands = {
      share: () => {
        session.transport().pause();
        const sheet = shareSheet(stage, shared, () => session.mode.exports?.());
        sheet.draw(0);
        stage.openSheet("Share", sheet.element, () => {
          sheet.dispose();
          this.#share = undefined;
        });
        this.#share = sheet;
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
    this.#share?.draw(now);
  }
}
