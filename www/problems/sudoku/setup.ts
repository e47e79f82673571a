import { Source } from "../../engine/source.ts";
import { momentOf, type Stage, type View } from "../../player/stage.ts";
import { button, changeDetector, h, setText } from "../../views/dom.ts";
import { select } from "../../views/fields.ts";
import { puzzleEditor } from "./editor.ts";

const STRATEGIES = { backtracking: "Backtracking", "forward-checking": "Forward checking" };
const VERDICTS = ["It has no solution.", "It has one solution.", "It has several solutions."];

/** 0, 1 or 2, where 2 stands for any more. */
async function solutionsUpToTwo(puzzle: string, signal: AbortSignal): Promise<number> {
  const source = Source.open({ problem: "sudoku", puzzle, strategy: "forward-checking", goal: "all" });
  try {
    return Number((await source.stride("solution", 2, { signal })).snapshot.counters.solutions);
  } finally {
    source.dispose();
  }
}

export function sudokuSetup(stage: Stage): View {
  const strategies = select("Strategy", (strategy) => stage.change({ strategy }));
  const verdict = h("span", { class: "field note", role: "status" });
  const puzzleChanged = changeDetector();
  let work: AbortController | undefined;
  return {
    element: h(
      "div",
      { class: "setup" },
      strategies.element,
      button("Edit puzzle", () => stage.openSheet("Puzzle", puzzleEditor(stage))),
      verdict,
    ),
    draw() {
      const { strategy, clues } = momentOf(stage, "sudoku").snapshot;
      strategies.show(strategy, STRATEGIES);
      if (!stage.visible || !puzzleChanged(clues.join(""))) return;
      work?.abort();
      work = new AbortController();
      setText(verdict, "Solving…");
      solutionsUpToTwo(clues.join(""), work.signal).then(
        (solutions) => setText(verdict, VERDICTS[solutions] ?? ""),
        (error) => stage.report(error),
      );
    },
    dispose: () => work?.abort(),
  };
}
