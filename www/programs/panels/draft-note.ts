import { button, changeDetector, h, replaceContent } from "../../kit/dom.ts";
import type { View } from "../../kit/view.ts";
import type { Settings } from "../../model/options.ts";
import type { Workbench } from "../workbench.ts";

/** What there is to say of a draft: that there is one, that it is not the original, or that it is not safe. */
export function draftNote(bench: Workbench, settings: () => Settings): View {
  const element = h("p", { class: "draft-note note" });
  const changed = changeDetector();
  const link = (label: string, act: () => void): HTMLElement => button(label, act, { class: "link" });
  return {
    element,
    draw() {
      const { draft, earlierDraft, isKept } = bench.subject;
      const { code, src } = settings();
      const isOfGiven = draft !== undefined && (code !== "" || src !== "");
      if (!changed(earlierDraft, isKept, isOfGiven)) return;
      if (!isKept)
        replaceContent(element, "This browser will not keep your draft here. Copy it before you leave.");
      else if (earlierDraft)
        replaceContent(
          element,
          "You edited this before. ",
          link("Open your draft", () => bench.openDraft(earlierDraft)),
        );
      else if (isOfGiven)
        replaceContent(
          element,
          "This is your own edit. ",
          link("Start again", () => bench.reopen(true)),
        );
      else replaceContent(element);
    },
  };
}
