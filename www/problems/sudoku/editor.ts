import { findPuzzles, MOST_PUZZLE_BYTES, type Written } from "../../engine/sudoku.ts";
import { button, changeDetector, h, setText } from "../../kit/dom.ts";
import { select } from "../../kit/fields.ts";
import { capitalised, counted, grouped } from "../../kit/format.ts";
import { pasteBox } from "../../kit/paste.ts";
import type { SudokuMoment } from "../../model/search.ts";
import type { ModeStage } from "../mode.ts";
import { clueGrid } from "./clues.ts";

const asGrid = (cells: string[]): string =>
  cells.map((cell, index) => `${cell}${(index + 1) % Math.sqrt(cells.length) ? " " : "\n"}`).join("");

const titleOf = ({ line, cells, error }: Written, index: number): string =>
  `Puzzle ${index + 1}, line ${grouped(line)}: ${error ? "has an error" : counted(cells.replaceAll(".", "").length, "clue")}`;

/**
 * A puzzle as a grid and as text, each of which follows the other. Gives a function that opens it.
 * What is typed stays until it is used, or the puzzle is changed in some other way.
 */
export function puzzleEditor(stage: ModeStage<SudokuMoment>): () => void {
  const puzzleChanged = changeDetector();
  const fault = h("div", { class: "message", role: "alert" });
  let found: Written[] = [];
  let picked: Written | undefined;

  const complain = (why: string | null): void =>
    setText(fault, capitalised(why ?? "").replace(/^Puzzle/, "The puzzle"));
  const pick = (index: number): void => {
    picked = found[index];
    choice.show(`${index}`, Object.fromEntries(found.map(titleOf).entries()));
    grid.mark(picked?.faulty ?? []);
    complain(picked?.error ?? null);
  };
  const showPicked = (index: number): void => {
    const cells = [...(found[index]?.cells ?? "")];
    // Part of a puzzle does not tell its size.
    const isSmall = cells.length === 16 || (cells.length < 16 && grid.cells().length === 16);
    grid.show(isSmall ? 4 : 9, cells);
    pick(index);
  };
  const readText = (): void => {
    found = findPuzzles(box.text());
    showPicked(0);
  };
  const readGrid = (): void => {
    const cells = grid.cells();
    box.show(asGrid(cells));
    found = findPuzzles(cells.join(""));
    pick(0);
  };
  const startFrom = (cells: string[]): void => {
    grid.show(Math.sqrt(cells.length), cells);
    readGrid();
  };
  const apply = (): void => {
    if (!picked || picked.error) grid.focusFault();
    else if (stage.change({ puzzle: picked.cells })) stage.closeSheet();
  };
  const empty = (count: number) => (): void => startFrom(Array(count).fill("."));

  const grid = clueGrid({
    typed: readGrid,
    pasted(text) {
      box.show(text);
      readText();
    },
    entered: apply,
  });
  const box = pasteBox({
    label: "A puzzle as text",
    placeholder: "A line, a grid, a list from a program, or a file of puzzles",
    mostBytes: MOST_PUZZLE_BYTES,
    clear: "Clear",
    use: readText,
    cleared: () => empty(grid.cells().length)(),
    refuse: complain,
  });
  const choice = select("Which puzzle", (index) => showPicked(Number(index)));
  const blanks = [4, 9].map((size) => button(`Empty ${size}×${size}`, empty(size * size)));
  const actions = h(
    "div",
    { class: "row" },
    button("Use this puzzle", apply, { class: "primary" }),
    choice.element,
  );
  const hint = h("p", { class: "note" }, "Type the clues, or paste a puzzle below. Space skips a cell.");
  const element = h(
    "div",
    { class: "form" },
    grid.element,
    h("div", { class: "fault" }, fault, hint),
    actions,
    box.element,
    h("div", { class: "row" }, ...blanks),
  );

  return () => {
    const cells = stage.start.snapshot.clues.map((clue) => `${clue || "."}`);
    // After one of a file's puzzles has been used, the others are still on offer.
    if (puzzleChanged(cells.join("")) && cells.join("") !== picked?.cells) startFrom(cells);
    stage.openSheet("Puzzle", element);
  };
}
