import type { JudgedRun } from "../../../engine/log.ts";
import type { Shape } from "../../../kit/scene.ts";
import type { Settings } from "../../../model/options.ts";
import type { QueensMoment } from "../../../model/search.ts";
import { say, stress } from "../../../model/sentence.ts";
import type { ProblemView } from "../../../model/view.ts";
import type { Telling } from "../../problem.ts";
import { searchView } from "../../search-view.ts";
import { Chessboard } from "../chessboard.ts";
import { queensTelling } from "../telling.ts";
import { wordsFor } from "../words.ts";
import type { Bug } from "./bugs.ts";
import { placeOf } from "./log-verdict.ts";

/** Of anyone else's program, there is no code. */
function codeOf(bug: Bug | undefined): Pick<Telling<QueensMoment>, "languages" | "listing"> {
  if (!bug) return { languages: () => [], listing: () => [] };
  const [right, wrong] = bug.edit;
  return {
    languages: () => ["java", "javascript"],
    listing: (...asked) =>
      queensTelling
        .listing(...asked)
        .map((line) =>
          line.text.includes(right)
            ? { ...line, text: line.text.replace(right, wrong), note: bug.note, isFaulty: true }
            : line,
        ),
  };
}

/** A log as the panels show it: a search, facing the way that its program went, whose last step is its mistake. */
export function logView(
  run: JudgedRun,
  start: QueensMoment,
  stride: Settings["stride"],
  bug?: Bug,
): ProblemView<QueensMoment> {
  const { mistake, n, goesByRows } = run.report;
  const facing = { orientation: goesByRows ? "rows" : "columns", stride } as const;
  const isAtMistake = ({ step, finished }: QueensMoment): boolean => finished || step === run.to;
  const plain = { ...queensTelling, ...codeOf(bug), meanings: () => undefined };
  if (!mistake) return searchView(plain, start, facing);

  const { square, attack } = mistake;
  const marks = (grid: Chessboard): Shape[] => {
    const ring = square ? grid.area(square) : grid.whole();
    return [
      { path: ring, fill: "conflict", alpha: square ? 0.2 : 0 },
      { path: ring, stroke: "conflict", width: grid.stroke(0.08) },
      ...(attack ? [grid.ray(attack), grid.queen(attack.to, "conflict")] : []),
    ];
  };
  const telling: Telling<QueensMoment> = {
    ...plain,
    narrate: (moment) =>
      isAtMistake(moment)
        ? say`${stress("conflict", placeOf(mistake.line, run))} ${mistake.message}`
        : queensTelling.narrate(moment, facing),
    scene(moment, room, look) {
      const scene = queensTelling.scene(moment, room, look, facing);
      if (look.isPreview || !isAtMistake(moment)) return scene;
      return { ...scene, shapes: [...scene.shapes, ...marks(new Chessboard(n, room, wordsFor(facing)))] };
    },
  };
  return searchView(telling, start, facing);
}
