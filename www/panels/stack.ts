import { fill, h, panel } from "../kit/dom.ts";
import type { View } from "../kit/view.ts";
import type { Stage } from "../model/stage.ts";
import { textPace } from "./pace.ts";
import type { Show } from "./show.ts";

/** The calls in progress, newest on top. */
export function stackView(stage: Stage, show: Show): View {
  const list = h("ol", { class: "frames scrolls", tabindex: 0, "aria-label": "Calls, newest first" });
  const isDue = textPace(stage, show);
  return {
    element: panel("stack", "Call stack", [], list),
    draw(now) {
      if (!isDue(now)) return;
      const { moment, blurred } = show.transport;
      // Room for the deepest stack, so that what is below does not jump.
      list.style.setProperty("--calls", `${show.view.height + 2}`);
      const frames = show.view
        .calls(moment, stage.settings["code-language"])
        .reverse()
        .map(({ name, doing }, index) => {
          const marks = index === 0 && !blurred ? { "aria-current": "step", "data-tone": moment.tone } : {};
          return h("li", marks, h("span", {}, name), " ", h("span", {}, doing));
        });
      fill(list, ...frames, frames.length === 0 && h("li", { class: "none" }, "No call yet"));
    },
  };
}
