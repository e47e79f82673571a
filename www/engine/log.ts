import { type Cursor, LogReader, type Report } from "../generated/bindings.js";
import type { Work } from "../kit/work.ts";
import type { QueensMoment } from "../model/search.ts";
import { Handle } from "./calls.ts";
import { LiveSearch } from "./live.ts";
import { runTask } from "./tasks.ts";

export type { Report };

export const MOST_LOG_BYTES = 256 * 2 ** 20;
const PIECE = 1 << 16;

export interface LogOptions {
  n?: string | undefined;
  goal?: string | undefined;
}

export interface JudgedLog {
  source: LiveSearch<QueensMoment>;
  report: Report;
  /** The step of its first mistake, past which it must not be played. */
  to: bigint | undefined;
}

type Judged = [Cursor, Report, bigint | undefined];

export async function readLog(
  text: string,
  options: LogOptions,
  work: Work,
  onProgress?: (share: number) => void,
): Promise<JudgedLog> {
  /** All in one go, for when the engine has lost its memory. */
  const readerOf = (length: number): LogReader => {
    const reader = new LogReader();
    for (let at = 0; at < length; at += PIECE) reader.push(text.slice(at, at + PIECE));
    return reader;
  };
  const reopen = (): Cursor =>
    (readerOf(text.length).judge(options).run(Number.POSITIVE_INFINITY) as Judged)[0];

  let read = 0;
  const reader = new Handle(() => readerOf(read));
  try {
    for (; read < text.length; read += PIECE) {
      reader.use((live) => live.push(text.slice(read, read + PIECE)));
      onProgress?.(read / text.length);
      await work.pace();
    }
    return await runTask(() => reader.use((live) => live.judge(options)), work, {
      conclude: ([cursor, report, to]: Judged) => ({
        source: new LiveSearch<QueensMoment>(reopen, cursor),
        report,
        to,
      }),
    });
  } finally {
    reader.free();
  }
}
