import { type CheckResult, check } from "../../engine/practice.ts";
import type { Attack } from "../../engine/types.ts";
import type { Settings } from "../../player/options.ts";
import type { Words } from "../../problems/queens/words.ts";
import { capitalised, counted } from "../../views/format.ts";

/** Part of a board does not tell its size, so it is taken to be for the one on show if it fits that. */
export async function readBoard(text: string, n: number, { orientation }: Settings): Promise<CheckResult> {
  const onThisBoard = (): Promise<CheckResult> => check(text, { n, orientation });
  const result = await check(text, { orientation }).catch((error) =>
    onThisBoard().catch(() => Promise.reject(error)),
  );
  return result.queens.length < result.n && result.n < n ? onThisBoard().catch(() => result) : result;
}

export function describePair({ from, to, line }: Attack, words: Words): string {
  const shared = { row: words.spot, column: words.lane, diagonal: "diagonal" }[line];
  return `${capitalised(words.square(from))} and ${words.square(to)} share a ${shared}.`;
}

export function describeVerdict(
  { n, solved, conflictCount }: Omit<CheckResult, "queens" | "readAs">,
  queens: number,
): string {
  if (solved) return `Solved: ${counted(n, "queen")}, and no two attack each other.`;
  const placed = `${queens.toLocaleString("en")} of ${counted(n, "queen")}`;
  return conflictCount > 0n
    ? `${placed}, with ${counted(conflictCount, "attacking pair")}.`
    : `${placed}, and none is attacked.`;
}
