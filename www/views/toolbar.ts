import type { Stage, View } from "../player/stage.ts";
import { PROBLEM_TITLES, problemOf } from "../problems/index.ts";
import { button, changeDetector, fill, h, setText } from "./dom.ts";
import { segments, select } from "./fields.ts";
import { capitalised, grouped } from "./format.ts";
import { icon } from "./icons.ts";
import { settingsSheet } from "./settings.ts";

export interface Commands {
  share(): void;
  help(): void;
  fullscreen(): void;
}

/** The choice of mode, and of what to search. Rare options sit behind its last button. */
export function toolbarView(stage: Stage, commands: Commands): View {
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
  const problemChanged = changeDetector();
  let setup: View | undefined;
  return {
    element: h(
      "div",
      { class: "toolbar" },
      h("slot", { name: "title" }),
      tabs.element,
      h("div", { class: "choices" }, problems.element, setupBox, excerpt, goal.element),
      actions,
    ),
    dispose: () => setup?.dispose?.(),
    draw(now) {
      const { moment } = stage.playback;
      if (problemChanged(problemOf(moment))) {
        setup?.dispose?.();
        setup = problemOf(moment).setup(stage);
        fill(setupBox, setup.element);
      }
      setup?.draw(now);
      tabs.show(
        stage.settings.mode,
        Object.fromEntries(problemOf(moment).modes.map((mode) => [mode, capitalised(mode)])),
      );
      const { mode, activity } = stage.settings;
      problems.show(moment.snapshot.problem, mode === "watch" ? PROBLEM_TITLES : {});
      const { from, to } = stage.settings;
      excerpt.hidden = mode !== "watch" || (from === 0n && to === null);
      setText(excerpt, `Steps ${grouped(from)}–${to === null ? "end" : grouped(to)} ✕`);
      setupBox.hidden = mode === "practice" && activity === "replay";
      const hasGoal = mode === "practice" ? activity === "predict" : mode !== "count";
      goal.show(moment.snapshot.goal, hasGoal ? { first: "First solution", all: "All solutions" } : {});
    },
  };
}
