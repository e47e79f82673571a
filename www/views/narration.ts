import type { Stage, View } from "../player/stage.ts";
import { problemOf } from "../problems/index.ts";
import type { Sentence } from "../problems/problem.ts";
import { fill, h } from "./dom.ts";
import { counted } from "./format.ts";
import { textPace } from "./pace.ts";

export function currentSentence({ playback: { moment, atEnd, ending }, settings }: Stage): Sentence {
  return (atEnd && ending?.sentence) || problemOf(moment).narrate(moment, settings);
}

function sentenceNodes(sentence: Sentence): (Node | string)[] {
  return sentence.map((part) =>
    typeof part === "string" ? part : h("strong", { class: part.tone }, part.text),
  );
}

/** One sentence on what has just happened, and why. */
export function narrationView(stage: Stage): View {
  const element = h("p", { class: "narration" });
  const isDue = textPace(stage);
  return {
    element,
    draw(now) {
      const { moment, blurred, preview } = stage.playback;
      if (!isDue(now, preview)) return;
      if (preview) return fill(element, h("strong", { class: "accent" }, "Preview. "), preview.text);
      const { solutions } = moment.snapshot.counters;
      const hurried = `Searching too fast to narrate, with ${counted(solutions, "solution")} so far; pause to see why each step is taken.`;
      fill(element, ...sentenceNodes(blurred ? [hurried] : currentSentence(stage)));
    },
  };
}
