import { puzzlesIn, type Written } from "../generated/bindings.js";
import { callEngine } from "./calls.ts";

export type { Written };

export const MOST_PUZZLE_BYTES = 256 * 2 ** 10;

/** Every puzzle in a text, sound or not. One character past the limit is enough for it to be refused. */
export const findPuzzles = (text: string): Written[] =>
  callEngine(() => puzzlesIn(text.slice(0, MOST_PUZZLE_BYTES + 1)));
