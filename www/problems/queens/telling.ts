import type { QueensMoment } from "../../model/search.ts";
import type { Telling } from "../problem.ts";
import { boardText, queensCells } from "./cells.ts";
import { Chessboard } from "./chessboard.ts";
import { queensListing } from "./code.ts";
import { narrateQueens } from "./narration.ts";
import { queensScene } from "./scene.ts";
import { STRATEGIES } from "./strategies.ts";
import { queensVector } from "./vector.ts";
import { wordsFor } from "./words.ts";

const short = (word: string): string => word.slice(0, 3);
const strategyOf = ({ snapshot }: QueensMoment) => STRATEGIES[snapshot.strategy];

export const queensTelling: Telling<QueensMoment> = {
  meanings(moment, settings) {
    const { lane, spot } = wordsFor(settings);
    const { choices, isBruteForce } = strategyOf(moment);
    const untested = isBruteForce ? "all are: nothing is tested" : "all are: the rest were crossed out";
    return {
      solution: "n queens, none attacked",
      choices: choices(lane, spot),
      promising: moment.snapshot.strategy === "backtracking" ? "no queen attacks the square" : untested,
    };
  },
  scene: queensScene,
  narrate: narrateQueens,
  vector: queensVector,
  fields: ({ orientation }) =>
    orientation === "rows" ? { row: "col", col: "row" } : { row: "row", col: "col" },
  text: ({ snapshot }, settings) => boardText(snapshot.n, snapshot.queens, wordsFor(settings)),
  cells({ snapshot, detail }, room, settings) {
    const words = wordsFor(settings);
    return queensCells(
      new Chessboard(snapshot.n, room, words, detail.aside !== null),
      words,
      snapshot.queens,
      detail.safeRows,
    );
  },
  height: ({ snapshot }) => snapshot.n - snapshot.given.length,
  hasTests: ({ snapshot }) => snapshot.strategy === "backtracking",
  candidate: (moment) => (strategyOf(moment).isBruteForce ? "board" : undefined),

  slot(moment, depth, choice, settings) {
    const { snapshot, detail } = moment;
    if (!choice && snapshot.queens.length === snapshot.n) return "full";
    const col = choice?.col ?? detail.nextColumn;
    return strategyOf(moment).goesByColumn
      ? `${short(wordsFor(settings).lane)} ${col}`
      : `queen ${depth + 1}`;
  },

  value(moment, choice, settings) {
    const words = wordsFor(settings);
    const { row, col } = words.shown(choice);
    return strategyOf(moment).goesByColumn ? `${short(words.spot)} ${choice.row}` : `r${row}c${col}`;
  },

  level({ snapshot: { strategy, given } }, depth, settings) {
    const isFixed = STRATEGIES[strategy].goesByColumn && strategy !== "forward-checking";
    const filled = given.map(({ col }) => col).sort((a, b) => a - b);
    const col = filled.reduce((empty, other) => (other <= empty ? empty + 1 : empty), depth + 1);
    return isFixed ? `${short(wordsFor(settings).lane)} ${col}` : undefined;
  },

  label(moment, choice, isSlotShown, settings) {
    const { row, col } = wordsFor(settings).shown(choice);
    return isSlotShown && strategyOf(moment).goesByColumn ? `${choice.row}` : `${row},${col}`;
  },

  name: (_moment, choice, settings) => wordsFor(settings).square(choice),
  languages: ({ snapshot }) =>
    snapshot.strategy === "backtracking" && snapshot.given.length === 0
      ? ["pseudocode", "java", "python", "cpp", "javascript"]
      : ["pseudocode"],
  listing: ({ snapshot }, language, settings) => queensListing(snapshot, language, settings),
};
