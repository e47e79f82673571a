import { changeDetector, fill, h, replaceContent } from "../kit/dom.ts";
import type { Shortcut } from "../kit/keyboard.ts";
import { joinViews, type View } from "../kit/view.ts";
import type { Panel } from "../model/options.ts";
import type { Stage } from "../model/stage.ts";
import { announcerView } from "./announcer.ts";
import { boardView } from "./board.ts";
import { codeView } from "./code.ts";
import { controlsView } from "./controls.ts";
import { countersView } from "./counters.ts";
import { narrationView } from "./narration.ts";
import { seekingView } from "./seeking.ts";
import type { Show } from "./show.ts";
import { stackView } from "./stack.ts";
import { timelineView } from "./timeline.ts";
import { type TreeView, treeView } from "./tree/panel.ts";

export interface Panels extends Required<View> {
  readonly shortcuts: Shortcut[];
  readonly tree: TreeView | undefined;
}

/** As many of these panels as are asked for and have something to show. */
export function layOutPanels(stage: Stage, show: Show, asked: readonly Panel[]): Panels {
  const { picture, tally } = show.view;
  const parts: Partial<Record<Panel, unknown>> = {
    board: picture,
    counters: tally,
    tree: show.transport.source.tree,
  };
  const panels = asked.filter((name) => !(name in parts) || parts[name]);
  const views: View[] = [];
  const add = (view: View): HTMLElement => {
    views.push(view);
    return view.element;
  };
  const wanted = (name: Panel, make: (stage: Stage, show: Show) => View): HTMLElement | false =>
    panels.includes(name) && add(make(stage, show));
  const group = (name: string, ...members: (HTMLElement | false)[]): HTMLElement | false =>
    members.some(Boolean) && h("div", { class: name }, ...members);

  // The keys work whether or not their buttons show, so that a figure that plays can be paused.
  const controls = controlsView(stage, show);
  const tree = panels.includes("tree") ? treeView(stage, show) : undefined;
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
  const element = h("div", { class: `watch ${layout}` }, lead, transport, side, add(announcerView(show)));
  (lead || transport || element).append(add(seekingView(stage, show)));

  return { ...joinViews(element, views), shortcuts: controls.shortcuts, tree };
}

export interface PanelBox extends Required<View> {
  readonly panels: Panels | undefined;
  /** Lays the panels out anew, if what they show or which of them are asked for has changed. */
  lay(show: Show, asked: readonly Panel[]): void;
}

/** A place for the panels. Once disposed it is empty, and can be laid out again. */
export function panelBox(stage: Stage): PanelBox {
  const element = h("div");
  const changed = changeDetector();
  let panels: Panels | undefined;
  const dispose = (): void => {
    panels?.dispose();
    panels = undefined;
    replaceContent(element);
  };
  return {
    element,
    get panels() {
      return panels;
    },
    lay(show, asked) {
      if (!changed(show, `${asked}`) && panels) return;
      dispose();
      panels = layOutPanels(stage, show, asked);
      fill(element, panels.element);
    },
    draw: (now) => panels?.draw(now),
    dispose,
  };
}
