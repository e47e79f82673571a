import { serialisable } from "../../engine/json.ts";
import { inspect } from "../../engine/practice.ts";
import { Source } from "../../engine/source.ts";
import type { Square } from "../../engine/types.ts";
import type { Playback } from "../../player/playback.ts";
import { type Mode, momentOf, type Stage } from "../../player/stage.ts";
import { plainText } from "../../problems/problem.ts";
import { narrateQueens } from "../../problems/queens/narration.ts";
import { triedMarks } from "../../problems/queens/scene.ts";
import { isSame, names, wordsFor } from "../../problems/queens/words.ts";
import { button, changeDetector, fill, h, panel, setAvailable, setText } from "../../views/dom.ts";
import { numberField } from "../../views/fields.ts";
import { counted, grouped } from "../../views/format.ts";
import { activityLayout, type Position, practiceBoard } from "./board.ts";
import { Exercise, type Objection, type Score } from "./exercise.ts";

const LOOK_AHEAD_BATCHES = 100;
const ASK = "Where does the next queen land, or is one taken back?";

/** How far each exercise has got, so that a look at another mode does not lose it. */
const SCORES = new WeakMap<Playback, Score>();

/** The student plays the algorithm. The exercise is set by n, the goal, `from` and `to`. */
export function predictActivity(stage: Stage): Mode {
  const exerciseChanged = changeDetector();
  let run: { source: Source; work: AbortController; exercise?: Exercise; moves?: bigint } | undefined;
  let position: Position = { inspection: inspect(1, ""), marks: () => [] };

  const show = ({ moment, isOver }: Exercise, objection?: Objection, picked?: Square): void => {
    const { n, queens, event } = moment.snapshot;
    const inspection = inspect(n, names(queens));
    const paintOf = (queen: Square) =>
      inspection.verdict.solved ? "solution" : isSame(queen, objection?.attack?.from) ? "conflict" : "queen";
    position = {
      inspection,
      marks: (grid) => [
        // An exercise may start in mid-search, so what has been tried there is shown.
        ...(event.kind === "place"
          ? []
          : triedMarks(
              grid,
              moment.tried.filter(({ searched }) => searched),
            )),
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
    stage.redraw();
  };
  const stop = (): void => {
    run?.work.abort();
    run?.source.dispose();
  };
  const begin = async (): Promise<void> => {
    stop();
    const { n, goal } = momentOf(stage, "queens").snapshot;
    const current: typeof run = {
      source: Source.open({ n, goal }),
      work: new AbortController(),
    };
    const { source, work } = current;
    run = current;
    source.bounds = { from: stage.settings.from, to: stage.settings.to ?? undefined };
    position = { inspection: inspect(n, ""), marks: () => [] };
    const start = (await source.seek("start", work)).snapshot.counters;
    current.exercise = new Exercise(source, SCORES.get(stage.playback));
    SCORES.set(stage.playback, current.exercise);
    show(current.exercise);
    setText(
      status,
      !current.exercise.isOver
        ? `You are the algorithm. ${ASK}`
        : current.exercise.total > 0
          ? "This exercise is done."
          : "No queen moves in this range of steps. Choose a wider one.",
    );
    const { counters, isEnd } = await source.lookAhead(LOOK_AHEAD_BATCHES, work.signal);
    if (isEnd) current.moves = counters.placements + counters.removals - start.placements - start.removals;
    stage.redraw();
  };
  const resume = (): void => void begin().catch((error) => stage.report(error));
  const restart = (): void => {
    SCORES.delete(stage.playback);
    resume();
  };

  const answer = (square: Square | undefined): void => {
    const exercise = run?.exercise;
    if (!square || !exercise || exercise.isOver) return;
    const objection = exercise.answer(square, wordsFor(stage.settings));
    show(exercise, objection, objection && square);
    const { correct, total, moment, isOver } = exercise;
    const [tone, verdict] = objection ? ["conflict", "No. "] : ["solution", isOver ? "Done. " : "Yes. "];
    const score = `You foresaw ${grouped(correct)} of ${counted(total, "move")} at the first try.`;
    fill(
      status,
      h("strong", { class: tone }, verdict),
      objection?.reason ?? (isOver ? score : plainText(narrateQueens(moment, stage.settings))),
    );
    const { from, to } = stage.settings;
    if (isOver) stage.emit("score", serialisable({ correct, total, n: moment.snapshot.n, from, to }));
  };
  const takeBack = (): void => answer(position.inspection.queens.at(-1));

  const board = practiceBoard(stage, () => position, answer);
  const [status, score] = [h("p", { class: "narration", role: "status" }), h("p", { class: "answer" })];
  const back = button("Take the last queen back", takeBack, { class: "primary" });
  const from = numberField("From step", (text) => stage.change({ from: text }));
  const to = numberField("To step", (text) =>
    stage.change({ to: /^\s*(end)?\s*$/i.test(text) ? null : text }),
  );
  const range = h(
    "div",
    { class: "row" },
    h("label", { class: "row" }, "From step", from.element),
    h("label", { class: "row" }, "to", to.element),
  );
  const how = h("p", { class: "note" });

  return {
    element: activityLayout(
      stage,
      board,
      status,
      panel(
        "tools",
        "Predict each move",
        [],
        h("div", { class: "row" }, back, button("Start again", restart)),
        score,
        how,
        range,
      ),
    ),
    shortcuts: [{ keys: ["backspace"], does: "Take the last queen back", run: takeBack }],
    draw(now) {
      const { settings } = stage;
      if (exerciseChanged(stage.playback)) resume();
      board.draw(now);
      const { lane, spot } = wordsFor(settings);
      const { correct = 0, total = 0, isOver = true } = run?.exercise ?? {};
      setText(
        score,
        `${grouped(correct)} of ${grouped(total)} right${run?.moves && !isOver ? `, ${grouped(run.moves - BigInt(total))} to go` : ""}`,
      );
      setText(
        how,
        `Backtracking fills the ${lane}s in order, and takes the first safe ${spot} that it has not tried. When there is none, it takes the last queen back.`,
      );
      setAvailable(back, !isOver && position.inspection.queens.length > 0);
      range.hidden = !settings.panels.includes("toolbar");
      from.show(grouped(settings.from));
      to.show(settings.to === null ? "end" : grouped(settings.to));
    },
    dispose() {
      stop();
      board.dispose?.();
    },
  };
}
