import { button, h } from "../kit/dom.ts";
import { checkboxes, select } from "../kit/fields.ts";
import { capitalised } from "../kit/format.ts";
import { WATCH_PANELS } from "../model/options.ts";
import type { ModeStage } from "../problems/mode.ts";
import { PROBLEM_TITLES, problemOf } from "./problems.ts";

/** The rare options. */
export function settingsSheet(stage: ModeStage, showHelp: () => void): HTMLElement {
  const row = (
    name: "problem" | "orientation" | "theme",
    label: string,
    choices: Record<string, string>,
  ): HTMLElement => {
    const field = select(label, (value) => stage.change({ [name]: value }));
    field.show(name === "problem" ? stage.start.snapshot.problem : stage.settings[name], choices);
    return h("label", { class: "row" }, label, field.element);
  };
  const { orientations } = problemOf(stage.start);
  // The toolbar is not offered, as there would be no way to bring it back.
  const names = Object.fromEntries(
    WATCH_PANELS.filter((name) => name !== "toolbar").map((name) => [name, capitalised(name)]),
  );
  const panels = checkboxes("Panels", names, (ticked) =>
    stage.change({ panels: `${["toolbar", ...ticked]}` }),
  );
  panels.show(stage.settings.panels);
  return h(
    "div",
    { class: "form" },
    row("problem", "Problem", PROBLEM_TITLES),
    orientations && row("orientation", orientations.label, orientations.choices),
    row("theme", "Theme", { auto: "As the device", light: "Light", dark: "Dark" }),
    stage.settings.mode === "watch" && h("div", {}, "Panels", panels.element),
    button("Keys and marks", showHelp),
  );
}
