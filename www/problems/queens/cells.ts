/** The board in words: for a screen reader, and as text to copy. */

import type { Cells } from "../../kit/cells.ts";
import { capitalised, counted } from "../../kit/format.ts";
import type { Square } from "../../model/search.ts";
import type { Chessboard } from "./chessboard.ts";
import { isSame, type Words } from "./words.ts";

const MOST_LISTED = 12;

export function queensCells(grid: Chessboard, words: Words, queens: Square[], safeRows: bigint[]): Cells {
  const { n } = grid;
  const listed =
    queens.length > 0 && queens.length <= MOST_LISTED ? `: ${queens.map(words.square).join("; ")}` : "";
  return {
    rows: n,
    cols: n,
    summary: `${n} by ${n} board with ${counted(queens.length, "queen")}${listed}.`,
    describe(cell) {
      const square = words.shown(cell);
      const isSafe = ((safeRows[square.col - 1] ?? 0n) >> BigInt(square.row - 1)) & 1n;
      const state = queens.some((queen) => isSame(queen, square))
        ? "queen"
        : isSafe
          ? "empty, safe"
          : "empty, attacked";
      return `${capitalised(words.square(square))}: ${state}.`;
    },
    outline: (cell) => grid.area(words.shown(cell)),
    at(x, y) {
      const square = grid.squareAt(x, y);
      return square && words.shown(square);
    },
  };
}

export function boardText(n: number, queens: Square[], words: Words): string {
  const rows = Array.from({ length: n }, () => Array<string>(n).fill("."));
  for (const { row, col } of queens.map(words.shown)) rows[row - 1]?.splice(col - 1, 1, "Q");
  return rows.map((row) => `${row.join(" ")}\n`).join("");
}
