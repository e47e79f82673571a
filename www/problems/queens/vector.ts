import { counted, signed } from "../../kit/format.ts";
import type { Attack, QueensMoment } from "../../model/search.ts";
import { STRATEGIES } from "./strategies.ts";
import { tuple } from "./words.ts";

function brokenRule({ from, to }: Attack): string {
  const [i, j, difference] = [from.col, to.col, from.row - to.row];
  const value =
    difference === 0
      ? "0"
      : `${signed(difference)} = ${difference === i - j ? `${i} − ${j}` : `${j} − ${i}`}`;
  return `V[${i}] − V[${j}] = ${value}, and V[i] − V[j] must not be i\u00a0−\u00a0j, 0 or j\u00a0−\u00a0i`;
}

/** V[i] is the row of the queen in column i. A safe prefix of length k is k-promising. */
export function queensVector({ snapshot: { queens, strategy }, detail }: QueensMoment): string {
  const { attack, conflicts, aside } = detail;
  if (!STRATEGIES[strategy].goesByColumn)
    return `${counted(queens.length, "queen")}, ${counted(conflicts.length, "attacking pair")}`;
  const rows = new Map([...queens, ...(attack ? [attack.to] : [])].map(({ row, col }) => [col, row]));
  const length = Math.max(0, ...rows.keys());
  const vector = `V = ${tuple(Array.from({ length }, (_, index) => rows.get(index + 1) ?? "_"))}`;
  // Only a student's log tests a column that is filled.
  if (attack?.line === "column") return `V[${attack.to.col}] is set already, to ${attack.from.row}`;
  if (attack) return `${vector} fails: ${brokenRule(attack)}`;
  const array = aside?.kind === "order" ? `T = [${aside.rows.join(", ")}]; ` : "";
  if (rows.size < length) return vector;
  return `${array}${vector} is ${conflicts.length > 0 ? "not " : ""}${length}-promising`;
}
