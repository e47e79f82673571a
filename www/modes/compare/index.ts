import type { Goal, Strategy } from "../../engine/types.ts";
import { COMPARE_PANELS } from "../../player/options.ts";
import { type Mode, momentOf, type Stage } from "../../player/stage.ts";
import { STRATEGIES } from "../../problems/queens/strategies.ts";
import { wordsFor } from "../../problems/queens/words.ts";
import { chartScene, type Series } from "../../views/chart.ts";
import { button, changeDetector, fill, h, panel, setAvailable, setText } from "../../views/dom.ts";
import { segments } from "../../views/fields.ts";
import { Surface } from "../../views/surface.ts";
import { describeFigure, Figures, ORDER, unitOf } from "./figures.ts";
import { raceView } from "./race.ts";

const TITLES: Record<Goal, string> = {
  all: "Size of the whole search",
  first: "Work up to the first solution",
};

/** Every n up to 16, then ever fewer up to the chosen one. */
function chartSizes(chosen: number): number[] {
  const all = Array.from({ length: Math.max(12, chosen) }, (_, index) => index + 1);
  return all.filter((n) => n <= 16 || n === chosen || n % (chosen > 32 ? 8 : 2) === 0);
}

function seriesOf(figures: Figures, strategy: Strategy, sizes: number[], goal: Goal): Series {
  const points = sizes.flatMap((n) => {
    const figure = figures.get(strategy, n, goal);
    return figure?.value === undefined
      ? []
      : [{ n, value: Number(figure.value), isExact: figure.kind === "exact" }];
  });
  const paint = STRATEGIES[strategy].isBruteForce
    ? "muted"
    : strategy === "backtracking"
      ? "accent"
      : "solution";
  return { label: STRATEGIES[strategy].title, paint, points };
}

/** The strategies side by side: a table for one n, a chart over n, and a race. */
export function compareMode(stage: Stage): Mode {
  const figures = new Figures(() => stage.redraw());
  const surface = new Surface(stage);
  const race = raceView(stage);
  const [requestChanged, figuresChanged] = [changeDetector(), changeDetector()];

  // Without the toolbar there would be no way back from Watch.
  const opens = stage.settings.panels.includes("toolbar");
  const rows = ORDER.map((strategy) => {
    const { title } = STRATEGIES[strategy];
    const [idea, whole, first] = [
      h("p", { class: "note" }),
      h("td", { "data-label": "Whole search" }),
      h("td", { "data-label": "First solution at" }),
    ];
    // The button's click reaches the row.
    const link = opens
      ? button(title, () => {}, { class: "link", "aria-label": `Watch ${title}` })
      : h("b", {}, title);
    const name = h("th", { scope: "row" }, link, idea);
    const onclick = (): void =>
      void (
        link.matches("button:not([aria-disabled=true])") &&
        stage.change({ strategy, given: null }) &&
        stage.change({ mode: "watch" })
      );
    return { strategy, link, idea, whole, first, element: h("tr", { onclick }, name, whole, first) };
  });
  const heads = ["Strategy", "Whole search", "First solution at"].map((text) =>
    h("th", { scope: "col" }, text),
  );
  const table = h(
    "table",
    { class: "ladder" },
    h("thead", {}, h("tr", {}, ...heads)),
    h("tbody", {}, ...rows.map(({ element }) => element)),
  );
  const units = h(
    "p",
    { class: "note" },
    "A board is a full arrangement, checked at the end. A node is one call, usually on a partial board.",
  );
  const tabs = segments("Chart", (chart) => stage.change({ chart }));
  const key = h("p", { class: "note" });
  const spoken = h("ul", { class: "unseen" });

  const cards = {
    table: panel("table", "The strategies", [], table, units),
    chart: panel("chart", "Growth with n", [tabs.element], surface.element, key, spoken),
    race: race.element,
  };
  const asked = COMPARE_PANELS.filter((name) => stage.settings.panels.includes(name));
  const shown = asked.length > 0 ? asked : COMPARE_PANELS;

  return {
    element: h("div", { class: "compare" }, ...shown.map((name) => cards[name])),
    shortcuts: shown.includes("race") ? race.shortcuts : [],
    get clock() {
      return shown.includes("race") ? race.clock : undefined;
    },
    draw(now) {
      const { n } = momentOf(stage, "queens").snapshot;
      const { settings } = stage;
      const [sizes, goal] = [shown.includes("chart") ? chartSizes(n) : [], settings.chart];
      if (requestChanged(n, goal, stage.visible)) {
        if (stage.visible) figures.fill(n, { sizes, goal }).catch((error) => stage.report(error));
        else figures.stop();
      }
      if (shown.includes("race")) race.draw(now);
      surface.paint([figures.version, n, goal], (room) =>
        chartScene(
          { series: ORDER.map((strategy) => seriesOf(figures, strategy, sizes, goal)), sizes, chosen: n },
          room,
        ),
      );
      if (!figuresChanged(figures.version, n, settings)) return;
      const { lane, spot } = wordsFor(settings);
      const text = (strategy: Strategy, size: number, of: Goal): string =>
        describeFigure(figures.get(strategy, size, of), strategy, of);
      for (const { strategy, link, idea, whole, first } of rows) {
        if (opens) setAvailable(link, figures.get(strategy, n, "all")?.kind !== "too large");
        setText(idea, STRATEGIES[strategy].idea(n, lane, spot));
        setText(whole, text(strategy, n, "all"));
        setText(first, text(strategy, n, "first"));
      }
      tabs.show(goal, { all: "Whole search", first: "First solution" });
      const hollow = goal === "all" ? "an estimate" : "where it stopped looking";
      setText(
        key,
        `${TITLES[goal]}, on a log scale: ${unitOf("vectors")}s for the first four strategies, and ${unitOf("backtracking")}s for the last two. A hollow point is ${hollow}.`,
      );
      fill(
        spoken,
        ...ORDER.map((strategy) =>
          h(
            "li",
            {},
            `${STRATEGIES[strategy].title}: ${sizes.map((size) => `n = ${size}, ${text(strategy, size, goal)}`).join("; ")}.`,
          ),
        ),
      );
    },
    dispose() {
      figures.stop();
      surface.dispose();
      race.dispose?.();
    },
  };
}
