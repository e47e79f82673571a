import { type Scene, type Shape, segment } from "./scene.ts";

const SIZE = 20;
const ROW = SIZE * 2.2;

/** A table as a picture, for a slide. Its first row is the headings, and all columns but the first hold figures. */
export function tableScene(rows: string[][]): Scene {
  const widths = (rows[0] ?? []).map(
    (_, col) => (Math.max(...rows.map((row) => row[col]?.length ?? 0)) * 0.62 + 1.5) * SIZE,
  );
  const rightOf = (col: number): number => widths.slice(0, col + 1).reduce((sum, each) => sum + each, 0);
  const width = Math.ceil(rightOf(widths.length) + SIZE);
  const shapes = rows.flatMap((row, index): Shape[] => [
    { path: segment(SIZE, (index + 1) * ROW, width - SIZE, (index + 1) * ROW), stroke: "faint" },
    ...row.map(
      (text, col): Shape => ({
        text,
        x: col ? rightOf(col) : SIZE,
        y: (index + 0.5) * ROW,
        size: SIZE,
        fill: index ? "text" : "muted",
        align: col ? "end" : "start",
        bold: index > 0 && col === 0,
      }),
    ),
  ]);
  return { width, height: rows.length * ROW + SIZE / 2, shapes };
}
