import { button, fill, h, setText } from "../kit/dom.ts";
import { explain } from "../kit/refusal.ts";
import { steadyWork, type Work } from "../kit/work.ts";

/** A line that says how making a file is going, and then offers it. */
export class Saver {
  readonly element = h("div", { class: "row saver", role: "status" });
  #work: AbortController | undefined;
  #url: string | undefined;

  async save(
    name: string,
    make: (work: Work, onProgress: (share: number) => void) => Promise<Blob> | Blob,
  ): Promise<void> {
    this.dispose();
    const work = new AbortController();
    this.#work = work;
    const bar = h("progress", { "aria-label": `Making ${name}` });
    fill(
      this.element,
      bar,
      button("Cancel", () => work.abort(), { class: "small" }),
    );
    try {
      const blob = await make(steadyWork(work.signal), (share) => {
        if (share - bar.value >= 0.01) bar.value = share;
      });
      if (work.signal.aborted) return;
      this.#url = URL.createObjectURL(blob);
      const link = h("a", { href: this.#url, download: name }, name);
      // A sandboxed frame drops a download without a word.
      fill(
        this.element,
        link,
        window.origin === "null" &&
          parent !== window &&
          "If nothing was saved, this frame blocks downloads: open the link in a tab.",
      );
      link.click();
    } catch (error) {
      const why = explain(error, "Cancelled.");
      if (this.#work === work) setText(this.element, why);
    }
  }

  dispose(): void {
    this.#work?.abort();
    if (this.#url) URL.revokeObjectURL(this.#url);
  }
}

/** Text to copy. Where the clipboard is denied, it is selected instead. */
export function copyField(label: string, text: string, rows = 2): HTMLElement {
  const field = h("textarea", { readonly: true, rows, spellcheck: "false", "aria-label": label }, text);
  const status = h("span", { class: "note", role: "status" });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setText(status, "Copied.");
    } catch {
      field.focus();
      field.select();
      setText(status, "Selected: copy it by hand.");
    }
  };
  const heading = h(
    "div",
    { class: "row" },
    h("b", {}, label),
    status,
    button("Copy", copy, { class: "small", "aria-label": `Copy: ${label}` }),
  );
  return h("div", { class: "copy" }, heading, field);
}
