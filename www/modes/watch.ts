import type { Mode, Stage, View } from "../player/stage.ts";
import { boardView } from "../views/board.ts";
import { codeView } from "../views/code.ts";
import { controlsView } from "../views/controls.ts";
import { countersView } from "../views/counters.ts";
import { h } from "../views/dom.ts";
import { narrationView } from "../views/narration.ts";
import { progressView } from "../views/progress.ts";
import { stackView } from "../views/stack.ts";
import { timelineView } from "../views/timeline.ts";
import { treeView } from "../views/tree/panel.ts";

export function watchMode(stage: Stage): Mode {
  const controls = controlsView(stage);
  const lead = [boardView(stage), narrationView(stage), progressView(stage)];
  const transport = [timelineView(stage), controls, countersView(stage)];
  const side = [codeView(stage), stackView(stage), treeView(stage)];
  const views = [...side, ...lead, ...transport];
  const group = (name: string, members: View[]): HTMLElement =>
    h("div", { class: name }, ...members.map(({ element }) => element));
  return {
    element: h(
      "div",
      { class: "watch" },
      group("card lead", lead),
      group("card transport", transport),
      group("side", side),
    ),
    shortcuts: controls.shortcuts,
    draw(now) {
      for (const view of views) view.draw(now);
    },
    dispose() {
      for (const view of views) view.dispose?.();
    },
  };
}
