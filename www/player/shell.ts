import { bringIntoView, button, fill, h, replaceContent } from "../kit/dom.ts";
import { icon } from "../kit/icons.ts";
import { PaletteProbe } from "../kit/palette.ts";
import { Sheet } from "../kit/sheet.ts";
import css from "./player.css";

let styles: CSSStyleSheet | undefined;

/** The frame around the views: styles, theme, the message bar and the sheet. */
export class Shell {
  readonly root = h("div", {
    // A frame's height may follow its content, so the layout must not follow that height.
    class: parent === window ? "root unframed" : "root",
    tabindex: -1,
    role: "group",
    lang: "en",
    "aria-label": "Backtracking player",
  });
  readonly palette: PaletteProbe;
  readonly sheet: Sheet;
  readonly #message = h("div", { class: "message", role: "alert" });
  readonly #content = h("div", { class: "content" });
  readonly #layers = h("div", { class: "layers" });

  constructor(
    private readonly shadow: ShadowRoot,
    onPaletteChange: () => void,
  ) {
    // A strict Content Security Policy blocks a <style>, but not an adopted sheet.
    if (!styles) {
      styles = new CSSStyleSheet();
      styles.replaceSync(css);
    }
    shadow.adoptedStyleSheets = [styles];
    this.palette = new PaletteProbe(onPaletteChange);
    this.sheet = new Sheet(shadow, this.#content);
    fill(this.#layers, this.#content, this.sheet.element);
    this.#layers.addEventListener(
      "pointerdown",
      ({ target }) => target === this.#layers && this.sheet.close(),
    );
    fill(this.root, this.palette.element, this.#message);
    shadow.replaceChildren(h("div", { class: "frame" }, this.root), h("div", { class: "appetite" }));
  }

  show(toolbar: HTMLElement, content: HTMLElement): void {
    if (!toolbar.isConnected) fill(this.root, this.palette.element, toolbar, this.#message, this.#layers);
    replaceContent(this.#content, content);
    if (this.root.getBoundingClientRect().top < 0) bringIntoView(this.root);
  }

  setDark(isDark: boolean): void {
    if (this.root.classList.contains("dark") === isDark) return;
    this.root.classList.toggle("dark", isDark);
    this.palette.forget();
  }

  showMessage(text: string, canBeClosed: boolean): void {
    const dismiss = (): void => {
      this.hideMessage();
      this.root.focus({ preventScroll: true });
    };
    const close = button(icon("close"), dismiss, { "aria-label": "Dismiss message", class: "quiet" });
    fill(this.#message, h("span", {}, text), canBeClosed && close);
  }

  hideMessage(): void {
    fill(this.#message);
  }

  dispose(): void {
    this.sheet.close();
    this.shadow.replaceChildren();
  }
}
