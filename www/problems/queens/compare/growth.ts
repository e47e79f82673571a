import { chartScene, type Series } from "../../../kit/chart.ts";
import { changeDetector, fill, h, panel, setText } from "../../../kit/dom.ts";
import { segments } from "../../../kit/fields.ts";
import { Surface } from "../../../kit/surface.ts";
import type { Goal, QueensMoment, Strategy } from "../../../model/search.ts";
import type { ModeStage } from "../../mode.ts";
import { STRATEGIES } from "../strategies.ts";
import { type Figures, type FiguresView, ORDER, type Question, unitOf } from "./figures.ts";

const CAPTIONS: Record<Goal, string> = {
  all: "Size of the whole search",
  first: "Work up to the first solution",
};

/** Every n up to 16, then ever fewer up to the chosen one. */
function chartSizes(chosen: number): number[] {
  const all = Array.from({ length: Math.max(12, chosen) }, (_, index) => index + 1);
  return all.filter((n) => n <= 16 || n === chosen || n % (chosen > 32 ? 8 : 2) === 0);
}

function seriesOf(figures: Figures, strategy: Strategy, questions: Question[]): Series {
  const points = questions.flatMap((question) => {
    const figure = figures.get(question);
    return figure && "value" in figure
      ? { n: question.n, value: Number(figure.value), isExact: figure.kind === "exact" }
      : [];
  });
  const paint = STRATEGIES[strategy].isBruteForce
    ? "muted"
    : strategy === "backtracking"
      ? "accent"
      : "solution";
  return { label: STRATEGIES[strategy].title, paint, points };
}

/** Each strategy's work as n grows. */
export function growthView(stage: ModeStage<QueensMoment>, figures: Figures): FiguresView {
  const surface = new Surface(stage);
  const changed = changeDetector();
  const tabs = segments("Chart", (chart) => stage.change({ chart }));
  const [key, spoken] = [h("p", { class: "note" }), h("ul", { class: "unseen" })];
  const questionsOf = (strategy: Strategy): Question[] => {
    const chosen = stage.start.snapshot.n;
    return chartSizes(chosen).map((n) => ({
      strategy,
      n,
      goal: stage.settings.chart,
      isChosen: n === chosen,
    }));
  };

  return {
    element: panel("chart", "Growth with n", [tabs.element], surface.element, key, spoken),
    questions: () => ORDER.flatMap(questionsOf).sort((a, b) => a.n - b.n),
    draw() {
      const [{ n }, goal] = [stage.start.snapshot, stage.settings.chart];
      surface.paint([figures.version, n, goal], (room) => {
        const series = ORDER.map((strategy) => seriesOf(figures, strategy, questionsOf(strategy)));
        return chartScene({ series, sizes: chartSizes(n), chosen: n }, room);
      });
      if (!changed(figures.version, figures.chore.isCancelled, n, goal)) return;
      tabs.show(goal, { all: "Whole search", first: "First solution" });
      const hollow = goal === "all" ? "an estimate" : "where it stopped looking";
      setText(
        key,
        `${CAPTIONS[goal]}, on a log scale: ${unitOf("vectors")}s for the first four strategies, and ${unitOf("backtracking")}s for the last two. A hollow point is ${hollow}.`,
      );
      const told = (strategy: Strategy): string =>
        questionsOf(strategy)
          .map((question) => `n = ${question.n}, ${figures.inWords(question)}`)
          .join("; ");
      fill(
        spoken,
        ...ORDER.map((strategy) => h("li", {}, `${STRATEGIES[strategy].title}: ${told(strategy)}.`)),
      );
    },
    dispose: () => surface.dispose(),
  };
}
