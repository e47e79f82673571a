import { changeDetector, h, setText } from "../kit/dom.ts";
import { counted, grouped } from "../kit/format.ts";
import type { View } from "../kit/view.ts";
import { plainText } from "../model/sentence.ts";
import type { PlainShow } from "./show.ts";

const QUIET_WHILE_PLAYING_MS = 5000;

/** Says each step to a screen reader while paused, and only new solutions while playing. */
export function announcerView(show: PlainShow): View {
  const element = h("div", { class: "unseen announcer", role: "status" });
  const changed = changeDetector();
  let told = { at: 0, solutions: 0n };
  changed(show.transport.moment, false);
  return {
    element,
    draw(now) {
      const { moment, playing } = show.transport;
      const { step, solutions = 0n } = moment;
      // A player that runs by itself somewhere on a page must not talk over the reader.
      if (!changed(moment, playing) || !element.closest(".root:focus-within")) return;
      if (playing && (solutions === told.solutions || now - told.at < QUIET_WHILE_PLAYING_MS)) return;
      told = { at: now, solutions };
      const sentence = playing
        ? `${counted(solutions, "solution")} so far.`
        : plainText(show.view.narrate(moment));
      setText(element, `Step ${grouped(step)}. ${sentence}`);
    },
  };
}
