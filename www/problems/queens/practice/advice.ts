import { LiveSearch } from "../../../engine/live.ts";
import type { Work } from "../../../kit/work.ts";
import type { QueensMoment, Square } from "../../../model/search.ts";
import { land, type OnProgress } from "../../../model/source.ts";
import { names } from "../words.ts";

/** The queens that would finish this board, or `undefined` if none would. */
export async function completion(
  n: number,
  given: Square[],
  work: Work,
  onProgress?: OnProgress,
): Promise<Square[] | undefined> {
  const source = LiveSearch.open<QueensMoment>({ n, given: names(given), strategy: "forward-checking" });
  try {
    land(await source.locate("end", work, onProgress), work);
    const { snapshot } = source.moment();
    return snapshot.counters.solutions > 0n ? snapshot.queens.slice(given.length) : undefined;
  } finally {
    source.dispose();
  }
}

/** A square to go on with or, on a board that cannot be finished, the queen that first made it so. */
export async function hint(
  n: number,
  queens: Square[],
  work: Work,
  onProgress?: OnProgress,
): Promise<{ add?: Square | undefined; remove?: Square | undefined }> {
  for (let kept = queens.length; kept >= 0; kept--) {
    const rest = await completion(n, queens.slice(0, kept), work, onProgress);
    if (rest) return kept === queens.length ? { add: rest[0] } : { remove: queens[kept] };
  }
  return {};
}
