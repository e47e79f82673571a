import { inspect } from "../../../engine/judge.ts";
import { LiveSearch } from "../../../engine/live.ts";
import { Chore } from "../../../kit/chore.ts";
import { counted, grouped } from "../../../kit/format.ts";
import type { Paint } from "../../../kit/palette.ts";
import { type Work, within } from "../../../kit/work.ts";
import type { Facing } from "../../../model/options.ts";
import type { Goal, QueensMoment, Square } from "../../../model/search.ts";
import { plainText, type Sentence, stress } from "../../../model/sentence.ts";
import { land, type OnProgress } from "../../../model/source.ts";
import type { Stage } from "../../../model/stage.ts";
import { narrateQueens } from "../narration.ts";
import { triedMarks } from "../scene.ts";
import { isSame, names, wordsFor } from "../words.ts";
import type { Position } from "./board.ts";
import { Exercise, type Objection } from "./exercise.ts";

const LOOK_AHEAD_MS = 300;
const ASK = "Where does the next queen land, or is one taken back?";

function positionOf({ moment, isOver }: Exercise, objection?: Objection, picked?: Square): Position {
  const { n, queens, event } = moment.snapshot;
  const inspection = inspect(n, names(queens));
  const paintOf = (queen: Square): Paint =>
    inspection.verdict.solved ? "solution" : isSame(queen, objection?.attack?.from) ? "conflict" : "queen";
  // An exercise may start in mid-search, so what has been tried there is shown.
  const searched = event.kind === "place" ? [] : moment.tried.filter((tried) => tried.searched);
  return {
    inspection,
    marks: (grid) => [
      ...triedMarks(grid, searched),
      ...(event.kind === "remove" && !isOver ? [grid.queen(event, "muted", { hollow: true })] : []),
      ...(picked
        ? [
            {
              path: grid.area(picked),
              stroke: "conflict",
              width: grid.stroke(0.06),
              dash: grid.stroke(0.12),
            } as const,
          ]
        : []),
      ...(objection?.attack ? [grid.ray(objection.attack)] : []),
      ...queens.map((queen) => grid.queen(queen, paintOf(queen))),
    ],
  };
}

/** One go at one exercise, with all that the student sees of it. */
export class Sitting {
  /** Absent until its first step has been found. */
  exercise: Exercise | undefined;
  /** How many moves it has, if that was quick to count. */
  moves: bigint | undefined;
  position: Position;
  status: Sentence = [];
  readonly opening: Chore;
  readonly #source: LiveSearch<QueensMoment>;

  constructor(
    stage: Stage,
    readonly terms: { n: number; goal: Goal; from: bigint; to: bigint | null },
  ) {
    const { n, goal } = terms;
    this.#source = LiveSearch.open({ n, goal });
    this.position = { inspection: inspect(n, ""), marks: () => [] };
    this.opening = new Chore(stage);
    this.opening.start((work) => this.#open(work));
  }

  answer(square: Square, settings: Facing): void {
    const { exercise } = this;
    if (!exercise || exercise.isOver) return;
    const objection = exercise.answer(square, wordsFor(settings));
    this.position = positionOf(exercise, objection, objection && square);
    const { correct, total, moment, isOver } = exercise;
    if (objection) this.status = [stress("conflict", "No. "), objection.reason];
    else if (isOver)
      this.status = [
        stress("solution", "Done. "),
        `You foresaw ${grouped(correct)} of ${counted(total, "move")} at the first try.`,
      ];
    else this.status = [stress("solution", "Yes. "), plainText(narrateQueens(moment, settings))];
  }

  dispose(): void {
    this.opening.stop();
    this.#source.dispose();
  }

  async #open(work: Work): Promise<void> {
    const [source, { from, to }] = [this.#source, this.terms];
    const tell: OnProgress = ({ step }) => this.opening.tell(`step ${grouped(step)} of ${grouped(from)}`);
    land(await source.locate({ step: from }, work, tell), work, false);
    const scout = source.copy();
    try {
      const before = scout.snapshot().counters;
      const end = await within(LOOK_AHEAD_MS, work, (limited) =>
        scout.locate(to === null ? "end" : { step: to }, limited),
      );
      if (end) land(end, work, false);
      const after = scout.snapshot().counters;
      this.moves = end && after.placements + after.removals - before.placements - before.removals;
    } finally {
      scout.dispose();
    }
    this.exercise = new Exercise(source, to);
    this.position = positionOf(this.exercise);
    this.status = [
      this.exercise.isOver
        ? "No queen moves in this range of steps. Choose a wider one."
        : `You are the algorithm. ${ASK}`,
    ];
  }
}
