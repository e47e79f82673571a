import { fill, h } from "../kit/dom.ts";
import { counted } from "../kit/format.ts";
import type { View } from "../kit/view.ts";
import type { Sentence } from "../model/sentence.ts";
import type { Stage } from "../model/stage.ts";
import { textPace } from "./pace.ts";
import type { PlainShow } from "./show.ts";

export function sentenceNodes(sentence: Sentence): (Node | string)[] {
  return sentence.map((part) =>
    typeof part === "string" ? part : h(part.tone ? "strong" : "code", { class: part.tone }, part.text),
  );
}

/** One sentence on what has just happened, and why. */
export function narrationView(stage: Stage, show: PlainShow): View {
  const element = h("p", { class: "narration" });
  const isDue = textPace(stage, show);
  return {
    element,
    draw(now) {
      const { moment, blurred, preview } = show.transport;
      if (!isDue(now, preview)) return;
      if (preview) return fill(element, h("strong", { class: "accent" }, "Preview. "), preview.text);
      const found =
        moment.solutions === undefined ? "" : `, with ${counted(moment.solutions, "solution")} so far`;
      const hurried = `Searching too fast to narrate${found}; pause to see why each step is taken.`;
      fill(element, ...sentenceNodes(blurred ? [hurried] : show.view.narrate(moment)));
    },
  };
}
