import { solve } from "../../engine/solutions.ts";
import type { Stage, View } from "../../player/stage.ts";
import { tuple, wordsFor } from "../../problems/queens/words.ts";
import { Saver } from "../../share/files.ts";
import { button, changeDetector, h, panel, setAttributes, setAvailable, setText } from "../../views/dom.ts";
import { numberField } from "../../views/fields.ts";
import { counted, grouped, messageOf } from "../../views/format.ts";
import { Surface } from "../../views/surface.ts";
import { solutionScene } from "./plot.ts";

const ROWS_QUOTED = 25;
const METHODS = {
  backtracking: "the first that backtracking finds",
  construction: "written down by a direct construction, with no search",
};

/** One solution, for a board far too large to search. */
export function singleView(stage: Stage): View {
  const surface = new Surface(stage);
  const saver = new Saver();
  const sizeChanged = changeDetector();
  let rows: number[] = [];
  setAttributes(surface.element, { role: "img", "aria-label": "A plot of the solution" });

  const field = numberField("Queens to solve for", (n) => stage.change({ solve: n }));
  const [status, start] = [h("p", { role: "status" }), h("p", { class: "note" })];
  const save = button("Save as text", () =>
    saver.save(`queens-${rows.length}.txt`, () => new Blob([rows.join(" "), "\n"], { type: "text/plain" })),
  );
  const load = async (n: bigint): Promise<void> => {
    try {
      const solution = await solve(Number(n));
      if (n !== stage.settings.solve) return;
      rows = solution.rows ?? [];
      setText(
        status,
        solution.rows
          ? `A solution for ${counted(n, "queen")}: ${METHODS[solution.method]}.`
          : `No solution for ${counted(n, "queen")}.`,
      );
      setText(
        start,
        solution.rows ? tuple([...rows.slice(0, ROWS_QUOTED), ...(n > ROWS_QUOTED ? ["…"] : [])]) : "",
      );
    } catch (error) {
      setText(status, messageOf(error));
    }
    stage.redraw();
  };

  return {
    element: panel(
      "single",
      "One solution, for up to a million queens",
      [],
      h("div", { class: "row" }, h("label", { class: "row" }, "Queens", field.element), save),
      saver.element,
      status,
      surface.element,
      start,
    ),
    draw() {
      const { settings } = stage;
      if (stage.visible && sizeChanged(settings.solve)) load(settings.solve);
      field.show(grouped(settings.solve));
      setAvailable(save, rows.length > 0);
      surface.paint([rows, settings.orientation], (room) =>
        rows.length > 0 ? solutionScene(rows, room, wordsFor(settings)) : { ...room, shapes: [] },
      );
    },
    dispose() {
      saver.dispose();
      surface.dispose();
    },
  };
}
