import type { Stage, View } from "../player/stage.ts";
import { plainText } from "../problems/problem.ts";
import { changeDetector, h, setText } from "./dom.ts";
import { counted, grouped } from "./format.ts";
import { currentSentence } from "./narration.ts";

const QUIET_WHILE_PLAYING_MS = 5000;

/** Says each step to a screen reader while paused, and only new solutions while playing. */
export function announcerView(stage: Stage): View {
  const element = h("div", { class: "unseen announcer", role: "status" });
  const changed = changeDetector();
  let told = { at: 0, solutions: 0n };
  changed(stage.playback.moment, false);
  return {
    element,
    draw(now) {
      const { moment, playing } = stage.playback;
      const { step, counters } = moment.snapshot;
      // A player that runs by itself somewhere on a page must not talk over the reader.
      if (!changed(moment, playing) || !element.closest(".root:focus-within")) return;
      if (playing && (counters.solutions === told.solutions || now - told.at < QUIET_WHILE_PLAYING_MS))
        return;
      told = { at: now, solutions: counters.solutions };
      const sentence = playing
        ? `${counted(counters.solutions, "solution")} so far.`
        : plainText(currentSentence(stage));
      setText(element, `Step ${grouped(step)}. ${sentence}`);
    },
  };
}
