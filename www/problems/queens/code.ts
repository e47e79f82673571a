import type { Goal } from "../../engine/types.ts";
import { programs } from "../../generated/programs.ts";
import type { Settings } from "../../player/options.ts";
import { cutListing, type Line, readLines } from "../listing.ts";
import type { Language } from "../problem.ts";

export const PROGRAM_FILES = {
  java: "Queens.java",
  python: "queens.py",
  cpp: "queens.cpp",
  javascript: "queens.js",
};

const PSEUDOCODE: Record<Goal, string> = {
  first: `function solve(board):
    return extend(board, 1) # @start

function extend(board, col): # @enter
    if col > n: return true # @solution @solved
    for row from 1 to n:
        if safe(row, col): # @test
            place(row, col) # @place
            if extend(board, col + 1): return true # @found
            remove(row, col) # @remove
    return false # @leave`,
  all: `function solve(board):
    extend(board, 1) # @start

function extend(board, col): # @enter
    if col > n: report the board and return # @solution @solved
    for row from 1 to n:
        if safe(row, col): # @test
            place(row, col) # @place
            extend(board, col + 1)
            remove(row, col) # @remove
    return # @leave`,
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
  goal: Goal,
  language: Language,
  { orientation }: Pick<Settings, "orientation">,
): Line[] {
  const lines =
    language === "pseudocode"
      ? readLines(PSEUDOCODE[goal])
      : cutListing(programs[PROGRAM_FILES[language]] ?? "", goal);
  return orientation === "rows" ? lines.map((line) => ({ ...line, text: transposed(line.text) })) : lines;
}
