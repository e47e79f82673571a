import {
  check as checkText,
  type Inspection,
  inspect as inspectSquares,
  type Verdict,
} from "../generated/bindings.js";
import { serialisable } from "../kit/json.ts";
import { steadyWork, throwIfAborted, type Work } from "../kit/work.ts";
import type { Square } from "../model/search.ts";
import { callEngine } from "./calls.ts";
import { helpers } from "./pool.ts";
import { loadEngine } from "./wasm.ts";

export type { Inspection };

export const MOST_BOARD_BYTES = 16 * 2 ** 20;
/** A longer board takes more than a frame or two to read. */
const LONGEST_READ_HERE = 20_000;
const SQUARES_PER_SLICE = 1 << 14;

export interface CheckOptions {
  /** The board's size, where the text does not tell. */
  n?: number | undefined;
  /** With `rows`, a vector gives each row's column. */
  orientation?: "columns" | "rows" | undefined;
}

export interface CheckResult extends Verdict {
  /** In the order written, where their writer sees them. */
  queens: Square[];
  /** How the text was understood, in words. */
  readAs: string;
}

/** A long text is read on a worker, where one can run, since the reader cannot pause. */
async function readText(
  text: string,
  options: unknown,
  { signal }: Work,
): Promise<ReturnType<typeof checkText>> {
  const module = await loadEngine();
  const isLong = text.length > LONGEST_READ_HERE && text.length <= MOST_BOARD_BYTES;
  const [helper] = isLong ? helpers(module).sort((a, b) => a.load - b.load) : [];
  // One character past the limit is enough for it to be refused.
  return (
    (await helper?.run(signal, "check", text, options)) ??
    callEngine(() => checkText(text.slice(0, MOST_BOARD_BYTES + 1), options))
  );
}

export async function checkBoard(
  text: string,
  options: CheckOptions | undefined,
  work: Work,
): Promise<CheckResult> {
  const [verdict, readAs, squares] = await readText(text, options, work);
  const queens: Square[] = [];
  for (let at = 0; at < squares.length; at += 2) {
    queens.push({ row: squares[at] ?? 0, col: squares[at + 1] ?? 0 });
    if (queens.length % SQUARES_PER_SLICE === 0) await work.pace();
  }
  throwIfAborted(work.signal);
  return serialisable({ ...verdict, queens, readAs });
}

/** Reads a board and says whether it is a solution. Text that is broken or ambiguous rejects. */
export async function check(text: string, options?: CheckOptions): Promise<CheckResult> {
  if (typeof text !== "string") throw new TypeError('check takes a board as text, such as "(2, 4, 1, 3)".');
  return checkBoard(text, options, steadyWork());
}

/** What the rules say of these squares, written as in `r3c1,r5c4`. */
export const inspect = (n: number, queens: string): Inspection => callEngine(() => inspectSquares(n, queens));
