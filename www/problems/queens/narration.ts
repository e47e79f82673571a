import type { QueensMoment } from "../../engine/types.ts";
import type { Settings } from "../../player/options.ts";
import { capitalised, counted, grouped, signed } from "../../views/format.ts";
import { narrateEnding, returns } from "../ending.ts";
import { type Sentence, say, stress } from "../problem.ts";
import { rowsOf, tuple, type Words, wordsFor } from "./words.ts";

/** A longer vector would crowd the sentence out. */
const LONGEST_SPOKEN = 16;

function whyRemoved({ outcome, abandoned, snapshot }: QueensMoment, { lane, spot }: Words): string {
  const next = `${lane} ${abandoned[0]?.choice.col}`;
  if (outcome === "solution") return "to look for the next solution";
  if (outcome === "stuck") return `because with it there, every ${spot} of ${next} is attacked`;
  const fate = snapshot.goal === "first" ? "led to a dead end" : "has been searched";
  return `because with it there, every safe ${spot} of ${next} ${fate}`;
}

export function narrateQueens(moment: QueensMoment, settings: Settings): Sentence {
  const { snapshot, detail, outcome, tried } = moment;
  const { event, n, queens, counters } = snapshot;
  const words = wordsFor(settings);
  const { lane, spot } = words;
  const here = `${lane} ${detail.nextColumn}`;
  const ending = narrateEnding(moment, () => tuple(rowsOf(queens)));
  if (ending) return ending;

  switch (event.kind) {
    case "start":
      return say`The board is empty, and needs ${counted(n, "queen")}${n > 1 ? " with no two attacking each other" : ""}.`;
    case "enter":
      if (detail.nextColumn === null)
        return say`Every ${lane} has its queen, so this call has nothing left to place.`;
      return say`${snapshot.depth === 0 ? "The first call" : "A new call"} begins, to find a safe ${spot} in ${stress("accent", here)}.`;
    case "test": {
      const square = capitalised(words.square(event));
      if (!detail.attack)
        return say`${square} is ${stress("accent", "safe")}: no queen shares its ${spot} or a diagonal.`;
      return say`${square} is ${stress("conflict", "attacked")} ${words.along(detail.attack)} by the queen in ${words.square(detail.attack.from)}.`;
    }
    case "place": {
      const which = tried.some(({ searched }) => searched) ? "next" : "first";
      return say`A queen is ${stress("accent", "placed")} in ${words.square(event)}, the ${which} safe square of its ${lane}.`;
    }
    case "remove":
      return say`The queen in ${words.square(event)} is ${stress("conflict", "taken back")}, ${whyRemoved(moment, words)}.`;
    case "leave":
      if (outcome === "stuck")
        return say`${stress("conflict", "Dead end")}: every ${spot} of ${here} is attacked, so this call ${returns(moment)}.`;
      return say`${capitalised(here)} has ${stress("conflict", `no ${spot} left`)} to try, so this call ${returns(moment)}.`;
    default: {
      const vector = n > LONGEST_SPOKEN ? "found" : tuple(rowsOf(queens));
      return say`${stress("solution", `Solution ${grouped(counters.solutions)}`)} is ${vector}: the board is full, and no queen attacks another.`;
    }
  }
}

/** V[i] is the row of the queen in column i. A safe prefix of length k is k-promising. */
export function queensVector({ snapshot, detail: { attack } }: QueensMoment): string {
  const rows = rowsOf(snapshot.queens);
  if (!attack) return `V = ${tuple(rows)} is ${rows.length}-promising`;
  const [i, j, difference] = [attack.from.col, attack.to.col, attack.from.row - attack.to.row];
  const broken =
    difference === 0
      ? "0"
      : `${signed(difference)} = ${difference === i - j ? `${i} − ${j}` : `${j} − ${i}`}`;
  const rule = "may not be i\u00a0−\u00a0j, 0 or j\u00a0−\u00a0i";
  return `V = ${tuple([...rows, attack.to.row])} fails: V[${i}] − V[${j}] = ${broken}, but V[i] − V[j] ${rule}`;
}
