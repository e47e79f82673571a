import type { Inspection } from "../../engine/practice.ts";
import type { Square } from "../../engine/types.ts";
import type { Stage, View } from "../../player/stage.ts";
import { queensCells } from "../../problems/queens/cells.ts";
import { Chessboard } from "../../problems/queens/chessboard.ts";
import { wordsFor } from "../../problems/queens/words.ts";
import { CellCursor } from "../../views/cells.ts";
import { changeDetector, h } from "../../views/dom.ts";
import type { Shape } from "../../views/scene.ts";
import { Surface } from "../../views/surface.ts";

export interface Position {
  inspection: Inspection;
  /** What goes on top of the empty board. */
  marks(grid: Chessboard): Shape[];
}

/** A board to act on. `position` must give the same object until something has changed. */
export function practiceBoard(
  stage: Stage,
  position: () => Position,
  choose: (square: Square) => void,
): View {
  const surface = new Surface(stage);
  const cursor = new CellCursor(
    surface,
    () => stage.redraw(),
    (cell) => choose(wordsFor(stage.settings).shown(cell)),
  );
  const changed = changeDetector();
  surface.element.classList.add("board", "playable");
  return {
    element: surface.element,
    draw() {
      const current = position();
      const { queens, verdict, safeRows } = current.inspection;
      const words = wordsFor(stage.settings);
      const lay = (room: typeof surface.room) => {
        const grid = new Chessboard(verdict.n, room, words);
        return { grid, cells: queensCells(grid, words, queens, safeRows) };
      };
      surface.paint([current, stage.settings, cursor.shown], (room) => {
        const { grid, cells } = lay(room);
        return { ...room, shapes: [...grid.background({}), ...current.marks(grid), ...cursor.ring(cells)] };
      });
      if (changed(current, stage.settings, cursor.shown, surface.room))
        cursor.update(lay(surface.room).cells);
    },
    dispose: () => surface.dispose(),
  };
}

/** A board with its sentence and, if the `controls` panel is asked for, some cards beside it. */
export function activityLayout(
  stage: Stage,
  board: View,
  status: HTMLElement,
  ...cards: HTMLElement[]
): HTMLElement {
  const lead = h("div", { class: "card lead" }, board.element, status);
  return stage.settings.panels.includes("controls")
    ? h("div", { class: "activity" }, lead, h("div", { class: "side" }, ...cards))
    : lead;
}
