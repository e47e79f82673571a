import { type CheckResult, checkBoard } from "../../../engine/judge.ts";
import { capitalised, counted } from "../../../kit/format.ts";
import { Refusal } from "../../../kit/refusal.ts";
import type { Work } from "../../../kit/work.ts";
import type { Facing } from "../../../model/options.ts";
import type { Attack } from "../../../model/search.ts";
import type { Words } from "../words.ts";

/** Part of a board does not tell its size, so it is taken to be for the one on show if it fits that. */
export async function readBoard(
  text: string,
  n: number,
  { orientation }: Facing,
  work: Work,
): Promise<CheckResult> {
  const onThisBoard = (): Promise<CheckResult> => checkBoard(text, { n, orientation }, work);
  const result = await checkBoard(text, { orientation }, work).catch((error) =>
    onThisBoard().catch((other) => Promise.reject(other instanceof Refusal ? error : other)),
  );
  return result.queens.length < result.n && result.n < n
    ? onThisBoard().catch((error) => (error instanceof Refusal ? result : Promise.reject(error)))
    : result;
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
