import type { Panel } from "../player/options.ts";
import { joinViews, type Mode, type Stage, type View } from "../player/stage.ts";
import { announcerView } from "../views/announcer.ts";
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

/** One search, in as many of these panels as are asked for. */
export function watchMode(stage: Stage, panels: readonly Panel[] = stage.settings.panels): Mode {
  const views: View[] = [];
  const add = (view: View): HTMLElement => {
    views.push(view);
    return view.element;
  };
  const wanted = (name: Panel, make: (stage: Stage) => View): HTMLElement | false =>
    panels.includes(name) && add(make(stage));
  const group = (name: string, ...members: (HTMLElement | false)[]): HTMLElement | false =>
    members.some(Boolean) && h("div", { class: name }, ...members);

  // The keys work whether or not their buttons show, so that a figure that plays can be paused.
  const controls = controlsView(stage);
  const tree = panels.includes("tree") ? treeView(stage) : undefined;
  const upper = group("upper", wanted("code", codeView), wanted("stack", stackView));
  const side = group("side", upper, tree ? add(tree) : false);
  const lead = group("card lead", wanted("board", boardView), wanted("narration", narrationView));
  const transport = group(
    "card transport",
    wanted("timeline", timelineView),
    wanted("controls", () => controls),
    wanted("counters", countersView),
  );
  const layout = side && panels.includes("board") ? `split${upper && tree ? " full" : ""}` : "";
  const element = h("div", { class: `watch ${layout}` }, lead, transport, side, add(announcerView(stage)));
  (lead || transport || element).append(add(progressView(stage)));

  return { ...joinViews(element, views), shortcuts: controls.shortcuts, tree };
}
