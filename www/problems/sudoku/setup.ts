import { LiveSearch } from "../../engine/live.ts";
import { Chore } from "../../kit/chore.ts";
import { button, changeDetector, h, setText } from "../../kit/dom.ts";
import { select } from "../../kit/fields.ts";
import type { View } from "../../kit/view.ts";
import { type Work, within } from "../../kit/work.ts";
import type { SudokuMoment } from "../../model/search.ts";
import { land } from "../../model/source.ts";
import type { ModeStage } from "../mode.ts";
import { puzzleEditor } from "./editor.ts";

const STRATEGIES = { backtracking: "Backtracking", "forward-checking": "Forward checking" };
const VERDICTS = ["It has no solution.", "It has one solution.", "It has several solutions."];
const UNDECIDED = "Whether it has a solution is not known.";
const BUDGET_MS = 2500;

/** 0, 1 or 2, where 2 stands for any more. */
async function solutionsUpToTwo(puzzle: string, work: Work): Promise<number> {
  const source = LiveSearch.open({ problem: "sudoku", puzzle, strategy: "forward-checking", goal: "all" });
  try {
    land(await source.locate({ solution: 2 }, work), work, false);
    return Number(source.moment().solutions);
  } finally {
    source.dispose();
  }
}

export function sudokuSetup(stage: ModeStage<SudokuMoment>): View {
  const strategies = select("Strategy", (strategy) => stage.change({ strategy }));
  const verdict = h("span", { class: "field note", role: "status" });
  const puzzleChanged = changeDetector();
  const solving = new Chore(stage);
  return {
    element: h(
      "div",
      { class: "setup" },
      strategies.element,
      button("Edit puzzle", puzzleEditor(stage)),
      verdict,
    ),
    draw() {
      const { strategy, clues } = stage.start.snapshot;
      strategies.show(strategy, STRATEGIES);
      if (!stage.visible || !puzzleChanged(clues.join(""))) return;
      setText(verdict, "Solving…");
      solving.start(async (work) => {
        const solutions = await within(BUDGET_MS, work, (limited) =>
          solutionsUpToTwo(clues.join(""), limited),
        );
        setText(verdict, VERDICTS[solutions ?? -1] ?? UNDECIDED);
      });
    },
    dispose: () => solving.stop(),
  };
}
