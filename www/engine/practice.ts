import {
  type Cursor,
  check as checkText,
  inspect,
  LogReader,
  type Report,
  type Square,
  type Verdict,
} from "../generated/bindings.js";
import { Helper } from "./helper.ts";
import { serialisable } from "./json.ts";
import { breathe, finishTask, throwIfAborted } from "./slices.ts";
import { Source } from "./source.ts";
import { loadEngine } from "./wasm.ts";

export type { Inspection, Mistake, Report } from "../generated/bindings.js";

export const MOST_BOARD_BYTES = 16 * 2 ** 20;
export const MOST_LOG_BYTES = 256 * 2 ** 20;
const LOG_PIECE = 1 << 16;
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
async function readBoard(text: string, options: unknown): Promise<ReturnType<typeof checkText>> {
  const module = await loadEngine();
  if (text.length > LONGEST_READ_HERE && text.length <= MOST_BOARD_BYTES) {
    const helper = new Helper(module);
    const result = await helper.run("check", text, options);
    helper.stop();
    if (result instanceof Error) throw result;
    if (result) return result;
  }
  // One character past the limit is enough for it to be refused.
  return checkText(text.slice(0, MOST_BOARD_BYTES + 1), options);
}

/** Reads a board and says whether it is a solution. Text that is broken or ambiguous rejects. */
export async function check(text: string, options?: CheckOptions): Promise<CheckResult> {
  if (typeof text !== "string") throw new TypeError('check takes a board as text, such as "(2, 4, 1, 3)".');
  const [verdict, readAs, squares] = await readBoard(text, options);
  const queens: Square[] = [];
  for (let at = 0; at < squares.length; at += 2) {
    queens.push({ row: squares[at] ?? 0, col: squares[at + 1] ?? 0 });
    if (queens.length % SQUARES_PER_SLICE === 0) await breathe();
  }
  return serialisable({ ...verdict, queens, readAs });
}

export { inspect };

/** Judges a log, and gives it as a source that ends at its first mistake. */
export async function readLog(
  text: string,
  options: { n?: string | undefined; goal?: string | undefined },
  signal: AbortSignal,
): Promise<{ source: Source; report: Report }> {
  const reader = new LogReader();
  try {
    for (let at = 0; at < text.length; at += LOG_PIECE) {
      reader.push(text.slice(at, at + LOG_PIECE));
      await breathe();
      throwIfAborted(signal);
    }
    const [cursor, report, to] = await finishTask<[Cursor, Report, bigint | undefined]>(
      reader.judge(options),
      signal,
    );
    const source = new Source(cursor);
    source.bounds = { from: 0n, to };
    return { source, report };
  } finally {
    reader.free();
  }
}
