import { button, fill, h } from "../../kit/dom.ts";
import { capitalised } from "../../kit/format.ts";
import type { SudokuMoment } from "../../model/search.ts";
import type { ModeStage } from "../mode.ts";
import { cellName } from "./scene.ts";

const asLine = (digits: (number | string)[]): string => digits.map((digit) => digit || ".").join("");

/** A grid to type clues into, and a box to paste a puzzle in. */
export function puzzleEditor(stage: ModeStage<SudokuMoment>): HTMLElement {
  const grid = h("div", { class: "sudoku-editor", role: "group", "aria-label": "Clues" });
  const pasted = h("textarea", {
    rows: 2,
    spellcheck: "false",
    "aria-label": "A puzzle as text",
    placeholder: "Or paste a line or a grid, with 0, . or _ for blanks",
  });
  let inputs: HTMLInputElement[] = [];

  const lay = (clues: number[]): void => {
    const size = Math.sqrt(clues.length);
    const side = Math.sqrt(size);
    inputs = clues.map((clue, index) => {
      const cell = { row: Math.floor(index / size) + 1, col: (index % size) + 1 };
      const input: HTMLInputElement = h("input", {
        inputmode: "numeric",
        autocomplete: "off",
        maxlength: 1,
        value: clue || "",
        class: `${cell.col % side ? "" : "box-right"} ${cell.row % side ? "" : "box-bottom"}`,
        "aria-label": capitalised(cellName(cell)),
        onfocus: () => input.select(),
        oninput: () => input.value && inputs[index + 1]?.focus(),
        onkeydown(event: KeyboardEvent) {
          const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size }[event.key];
          if (event.key === "Enter") apply();
          else if (by) inputs[index + by]?.focus();
          else return;
          event.preventDefault();
        },
        onpaste(event: ClipboardEvent) {
          const text = event.clipboardData?.getData("text") ?? "";
          if (text.length < 2) return;
          event.preventDefault();
          pasted.value = text;
          apply();
        },
      });
      return input;
    });
    grid.style.setProperty("--size", `${size}`);
    fill(grid, ...inputs);
  };
  const apply = (): void => {
    if (
      !stage.change({
        puzzle: pasted.value.trim() ? pasted.value : asLine(inputs.map(({ value }) => value.trim())),
      })
    )
      return;
    // Whatever form it came in, a link has it as one line.
    stage.change({ puzzle: asLine(stage.start.snapshot.clues) });
    stage.closeSheet();
  };

  lay(stage.start.snapshot.clues);
  const blanks = [4, 9].map((size) => button(`Empty ${size}×${size}`, () => lay(Array(size * size).fill(0))));
  return h(
    "div",
    { class: "form" },
    grid,
    pasted,
    h("div", { class: "row" }, button("Use this puzzle", apply, { class: "primary" }), ...blanks),
  );
}
