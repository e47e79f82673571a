import type { Stage, View } from "../player/stage.ts";
import { button, h, setText } from "./dom.ts";
import { grouped } from "./format.ts";

/** A quicker seek is over before a notice could be read. */
const SHOWN_AFTER_MS = 200;

/** How far a long seek has come, with a way to stop it. */
export function progressView(stage: Stage): View {
  const text = h("span");
  const element = h(
    "div",
    { class: "seeking", hidden: true },
    text,
    button("Cancel", () => stage.playback.stop(), { class: "small" }),
  );
  return {
    element,
    draw(now) {
      const { progress } = stage.playback;
      element.hidden = !progress || now - progress.since < SHOWN_AFTER_MS;
      if (progress) setText(text, `Searching… step ${grouped(progress.step)}`);
    },
  };
}
