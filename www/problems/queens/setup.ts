import type { QueensSnapshot } from "../../engine/types.ts";
import type { Stage, View } from "../../player/stage.ts";
import { button, h, setText } from "../../views/dom.ts";
import { numberField } from "../../views/fields.ts";

export function queensSetup(stage: Stage): View {
  const current = (): QueensSnapshot => stage.playback.moment.snapshot;
  const size = numberField("Number of queens", (n) => stage.change({ n }));
  const noun = h("span", { "aria-hidden": "true" });
  const nudge = (by: number) => (): void => void stage.change({ n: `${current().n + by}` });
  const element = h(
    "div",
    { class: "stepper" },
    button("−", nudge(-1), { "aria-label": "Fewer queens" }),
    h("label", {}, size.element, noun),
    button("+", nudge(1), { "aria-label": "More queens" }),
  );
  return {
    element,
    draw() {
      const { n } = current();
      size.show(`${n}`);
      setText(noun, n === 1 ? "queen" : "queens");
    },
  };
}
