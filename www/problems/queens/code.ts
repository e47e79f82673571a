import type { QueensSnapshot } from "../../engine/types.ts";
import { programs } from "../../generated/programs.ts";
import type { Settings } from "../../player/options.ts";
import { cutListing, type Line, readLines } from "../listing.ts";
import type { Language } from "../problem.ts";
import { STRATEGIES } from "./strategies.ts";

export const PROGRAM_FILES = {
  java: "Queens.java",
  python: "queens.py",
  cpp: "queens.cpp",
  javascript: "queens.js",
};

const OPPOSITES: Record<string, string> = {
  row: "col",
  col: "row",
  rows: "columns",
  column: "row",
  columns: "rows",
};

/** Swaps rows for columns, but for a square, which is `(row, col)` either way. */
function transposed(text: string): string {
  return text.replace(/\(row, col\)|\b(rows?|col|columns?)\b/g, (word) => OPPOSITES[word] ?? word);
}

export function queensListing(
  { goal, strategy }: Pick<QueensSnapshot, "goal" | "strategy">,
  language: Language,
  { orientation }: Pick<Settings, "orientation">,
): Line[] {
  const lines =
    language === "pseudocode"
      ? readLines(STRATEGIES[strategy].pseudocode(goal))
      : cutListing(programs[PROGRAM_FILES[language]] ?? "", goal);
  return orientation === "rows" ? lines.map((line) => ({ ...line, text: transposed(line.text) })) : lines;
}
