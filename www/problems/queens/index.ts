import type { QueensMoment } from "../../engine/types.ts";
import type { ProblemView } from "../problem.ts";
import { queensListing } from "./code.ts";
import { narrateQueens, queensVector } from "./narration.ts";
import { currentColumn, queensScene } from "./scene.ts";
import { queensSetup } from "./setup.ts";
import { wordsFor } from "./words.ts";

const short = (word: string): string => word.slice(0, 3);

export const queens: ProblemView<QueensMoment> = {
  setup: queensSetup,
  scene: queensScene,
  narrate: narrateQueens,
  vector: queensVector,
  slot: (moment, choice, settings) =>
    `${short(wordsFor(settings).lane)} ${choice?.col ?? currentColumn(moment) ?? moment.snapshot.n + 1}`,
  value: (_moment, choice, settings) => `${short(wordsFor(settings).spot)} ${choice.row}`,
  languages: () => ["pseudocode", "java", "python", "cpp", "javascript"],
  listing: ({ snapshot }, language, settings) => queensListing(snapshot.goal, language, settings),
};
