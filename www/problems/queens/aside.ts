/** The strip along the board that shows what a strategy keeps besides it. */

import { box, type Shape } from "../../kit/scene.ts";
import type { QueensMoment } from "../../model/search.ts";
import type { Chessboard } from "./chessboard.ts";

export function asideShapes(
  grid: Chessboard,
  { detail: { aside, nextColumn }, snapshot }: QueensMoment,
): Shape[] {
  if (!aside) return [];
  const size = grid.font * 1.1;
  const entry = (col: number, value: number, isPicked: boolean): Shape[] => {
    const [x, y] = grid.beside(col);
    const reach = Math.min(size * 0.8, grid.cell * 0.48);
    const paint = value === 0 ? "conflict" : isPicked ? "accent" : "text";
    // Where the numbers would collide, each is a bar as long as its share of the board.
    if (grid.cell < size * (grid.n > 9 ? 1.6 : 1.2))
      return [{ path: grid.barBeside(col, value / grid.n), fill: paint }];
    const ring: Shape[] = isPicked
      ? [{ path: box(x - reach, y - reach, 2 * reach, 2 * reach), stroke: paint, width: 1.5 }]
      : [];
    return [...ring, { text: `${value}`, x, y: y + 1, size, fill: paint, bold: isPicked }];
  };
  const [x, y] = grid.beside(0);
  const caption: Shape = {
    text: aside.kind === "order" ? "T" : "left",
    x,
    y: y + 1,
    size: grid.font * 0.9,
    fill: "muted",
  };
  if (aside.kind === "order") {
    return [
      caption,
      ...aside.rows.flatMap((row, index) =>
        entry(index + 1, row, aside.exchanged?.includes(index + 1) ?? false),
      ),
    ];
  }
  const isPicking = snapshot.event.kind !== "start" && snapshot.event.kind !== "place";
  return [
    caption,
    ...aside.columns.flatMap(([col, left]) => entry(col, left, isPicking && col === nextColumn)),
  ];
}
