import { Source } from "../../engine/source.ts";
import type { QueensMoment, Square } from "../../engine/types.ts";
import { names } from "../../problems/queens/words.ts";

/** The queens that would finish this board, or `undefined` if none would. */
export async function completion(
  n: number,
  given: Square[],
  signal: AbortSignal,
): Promise<Square[] | undefined> {
  const source = Source.open({ n, given: names(given), strategy: "forward-checking" });
  try {
    const { snapshot } = (await source.seek("end", { signal })) as QueensMoment;
    return snapshot.counters.solutions > 0n ? snapshot.queens.slice(given.length) : undefined;
  } finally {
    source.dispose();
  }
}

/** A square to go on with or, on a board that cannot be finished, the queen that first made it so. */
export async function hint(
  n: number,
  queens: Square[],
  signal: AbortSignal,
): Promise<{ add?: Square | undefined; remove?: Square | undefined }> {
  for (let kept = queens.length; kept >= 0; kept--) {
    const rest = await completion(n, queens.slice(0, kept), signal);
    if (rest) return kept === queens.length ? { add: rest[0] } : { remove: queens[kept] };
  }
  return {};
}
