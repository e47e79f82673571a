import type { Stage, View } from "../player/stage.ts";
import { problemOf } from "../problems/index.ts";
import { fill, h, panel } from "./dom.ts";
import { textPace } from "./pace.ts";
import { toneOf } from "./tone.ts";

/** The calls in progress, newest on top. */
export function stackView(stage: Stage): View {
  const list = h("ol", { class: "frames scrolls", tabindex: 0, "aria-label": "Calls, newest first" });
  const isDue = textPace(stage);
  return {
    element: panel("stack", "Call stack", [], list),
    draw(now) {
      if (!isDue(now)) return;
      const { settings } = stage;
      const { moment, blurred } = stage.playback;
      const { stack, event, goal } = moment.snapshot;
      const problem = problemOf(moment);
      // Room for the deepest stack, so that what is below does not jump.
      list.style.setProperty("--calls", `${problem.height(moment) + 1}`);
      const frames = stack.map(({ choice, returned }, depth) => {
        const isTop = depth === stack.length - 1;
        let doing = choice ? problem.value(moment, choice, settings) : "…";
        if (isTop && event.kind === "test") doing += event.safe ? " ✓" : " ✕";
        if (isTop && event.kind === "remove") doing += " undone";
        if (returned !== null) doing = goal === "first" ? `returns ${returned}` : "returns";
        const marks = isTop && !blurred ? { "aria-current": "step", "data-tone": toneOf(moment) } : {};
        return h(
          "li",
          marks,
          h("span", {}, problem.slot(moment, depth, choice, settings)),
          " ",
          h("span", {}, doing),
        );
      });
      fill(list, ...frames.reverse(), frames.length === 0 && h("li", { class: "none" }, "No call yet"));
    },
  };
}
