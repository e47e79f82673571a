import { MODES } from "../modes/index.ts";
import type { Stage, View } from "../player/stage.ts";
import { problemOf } from "../problems/index.ts";
import { button, changeDetector, fill, h } from "./dom.ts";
import { select } from "./fields.ts";
import { capitalised } from "./format.ts";
import { icon } from "./icons.ts";

function settingsSheet(stage: Stage): HTMLElement {
  const row = (
    name: "orientation" | "theme",
    label: string,
    choices: Record<string, string>,
  ): HTMLElement => {
    const field = select(label, (value) => stage.change({ [name]: value }));
    field.show(stage.settings[name], choices);
    return h("label", { class: "row" }, label, field.element);
  };
  const help = button("Keys and marks", () => help.dispatchEvent(new Event("help", { bubbles: true })));
  return h(
    "div",
    { class: "form" },
    row("orientation", "One queen per", { columns: "Column", rows: "Row" }),
    row("theme", "Theme", { auto: "As the device", light: "Light", dark: "Dark" }),
    help,
  );
}

/** The choice of what to search. Rare options sit behind its last button. */
export function toolbarView(stage: Stage): View {
  const setupBox = h("div", { class: "setup" });
  const goal = select("Goal", (value) => stage.change({ goal: value }));
  const more = button(icon("more"), () => stage.openSheet("Settings", settingsSheet(stage)), {
    "aria-label": "Settings and help",
  });
  const tabs = Object.keys(MODES).map((mode) =>
    button(capitalised(mode), () => stage.change({ mode }), { "data-name": mode }),
  );
  const problemChanged = changeDetector();
  let setup: View | undefined;
  return {
    element: h(
      "div",
      { class: "toolbar" },
      h("slot", { name: "title" }),
      h("div", { class: "tabs", role: "group", "aria-label": "Mode" }, ...tabs),
      h("div", { class: "choices" }, setupBox, goal.element, more),
    ),
    draw(now) {
      const { moment } = stage.playback;
      if (problemChanged(problemOf(moment))) {
        setup = problemOf(moment).setup(stage);
        fill(setupBox, setup.element);
      }
      setup?.draw(now);
      for (const tab of tabs) tab.ariaPressed = `${tab.dataset.name === stage.settings.mode}`;
      goal.show(moment.snapshot.goal, { first: "First solution", all: "All solutions" });
    },
  };
}
