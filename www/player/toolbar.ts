import { button, h, setText } from "../kit/dom.ts";
import { segments, select } from "../kit/fields.ts";
import { capitalised, grouped } from "../kit/format.ts";
import { icon } from "../kit/icons.ts";
import type { View } from "../kit/view.ts";
import { PROBLEM_TITLES } from "./problems.ts";
import type { Session } from "./session.ts";
import { settingsSheet } from "./settings.ts";

export interface Commands {
  share(): void;
  help(): void;
  fullscreen(): void;
}

export interface Toolbar extends View {
  /** Where the problem's own controls go. */
  readonly setup: HTMLElement;
}

/** The choice of mode, and of what to search. Rare options sit behind its last button. */
export function toolbarView(session: Session, commands: Commands): Toolbar {
  const { stage } = session;
  const tabs = segments("Mode", (mode) => stage.change({ mode }), "tabs");
  const problems = select("Problem", (problem) => stage.change({ problem }));
  problems.element.classList.add("wide");
  const excerpt = button("", () => stage.change({ from: null, to: null }), {
    title: "Show the whole search",
  });
  const setupBox = h("div", { class: "setup" });
  const goal = select("Goal", (value) => stage.change({ goal: value }));
  goal.element.classList.add("goal");
  const actions = h(
    "div",
    { class: "actions" },
    button("Share", commands.share),
    document.fullscreenEnabled &&
      button(icon("fullscreen"), commands.fullscreen, { "aria-label": "Fullscreen", class: "square wide" }),
    button(icon("more"), () => stage.openSheet("Settings", settingsSheet(stage, commands.help)), {
      "aria-label": "Settings and help",
      class: "square",
    }),
  );
  return {
    element: h(
      "div",
      { class: "toolbar" },
      h("slot", { name: "title" }),
      tabs.element,
      h("div", { class: "choices" }, problems.element, setupBox, excerpt, goal.element),
      actions,
    ),
    setup: setupBox,
    draw(now) {
      const { start, modes } = session.state.outset;
      session.desk.setup.draw(now);
      tabs.show(stage.settings.mode, Object.fromEntries(modes.map((mode) => [mode, capitalised(mode)])));
      const { mode, activity } = stage.settings;
      problems.show(start.snapshot.problem, mode === "watch" ? PROBLEM_TITLES : {});
      const { from, to } = stage.settings;
      excerpt.hidden = (mode !== "watch" && mode !== "program") || (from === 0n && to === null);
      setText(excerpt, `Steps ${grouped(from)}–${to === null ? "end" : grouped(to)} ✕`);
      setupBox.hidden = mode === "practice" && activity === "replay";
      const hasGoal = mode === "practice" ? activity === "predict" : mode !== "count" && mode !== "program";
      goal.show(start.snapshot.goal, hasGoal ? { first: "First solution", all: "All solutions" } : {});
    },
  };
}
