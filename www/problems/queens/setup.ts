import type { QueensSnapshot } from "../../engine/types.ts";
import { momentOf, type Stage, type View } from "../../player/stage.ts";
import { button, h, setText } from "../../views/dom.ts";
import { numberField, select } from "../../views/fields.ts";
import { TITLES } from "./strategies.ts";

export function queensSetup(stage: Stage): View {
  const current = (): QueensSnapshot => momentOf(stage, "queens").snapshot;
  // Only Watch is about one strategy, so elsewhere its limit on n does not hold.
  const resize = (n: string): boolean =>
    stage.change({
      n,
      given: null,
      board: null,
      ...(stage.settings.mode === "watch" ? {} : { strategy: null }),
    });
  const strategies = select("Strategy", (strategy) => stage.change({ strategy }));
  const size = numberField("Number of queens", resize);
  const ungive = button("Given ✕", () => stage.change({ given: null }), { title: "Clear the given queens" });
  const noun = h("span", { "aria-hidden": "true" });
  const nudge = (by: number) => (): void => void resize(`${current().n + by}`);
  const stepper = h(
    "div",
    { class: "stepper" },
    button("−", nudge(-1), { "aria-label": "Fewer queens" }),
    h("label", {}, size.element, noun),
    button("+", nudge(1), { "aria-label": "More queens" }),
  );
  return {
    element: h("div", { class: "setup" }, strategies.element, stepper, ungive),
    draw() {
      const { n, strategy, given } = current();
      ungive.hidden = given.length === 0 || stage.settings.mode !== "watch";
      strategies.show(strategy, stage.settings.mode === "watch" ? TITLES : {});
      size.show(`${n}`);
      setText(noun, n === 1 ? "queen" : "queens");
    },
  };
}
