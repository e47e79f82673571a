import { button, changeDetector, fill, h, panel, setAvailable, setText } from "../../../kit/dom.ts";
import { numberField } from "../../../kit/fields.ts";
import { grouped } from "../../../kit/format.ts";
import { serialisable } from "../../../kit/json.ts";
import { waitView } from "../../../kit/wait.ts";
import type { QueensMoment, Square } from "../../../model/search.ts";
import { sentenceNodes } from "../../../panels/narration.ts";
import type { Mode, ModeStage } from "../../mode.ts";
import { wordsFor } from "../words.ts";
import { activityLayout, practiceBoard } from "./board.ts";
import { Sitting } from "./sitting.ts";

/** The student plays the algorithm. The exercise is set by n, the goal, `from` and `to`. */
export function predictActivity(stage: ModeStage<QueensMoment>): Mode {
  /** The one on show, and all that have been begun. */
  const sittings = new Map<string, Sitting>();
  const statusChanged = changeDetector();
  let key = "";

  const current = (): Sitting => {
    const [{ n, goal }, { from, to }] = [stage.start.snapshot, stage.settings];
    const wanted = `${n} ${goal} ${from} ${to}`;
    if (wanted !== key && !sittings.get(key)?.exercise?.isBegun) drop();
    key = wanted;
    const sitting = sittings.get(key) ?? new Sitting(stage, { n, goal, from, to });
    sittings.set(key, sitting);
    return sitting;
  };
  const drop = (): void => {
    sittings.get(key)?.dispose();
    sittings.delete(key);
    stage.redraw();
  };
  const answer = (square: Square | undefined): void => {
    const sitting = current();
    const {
      exercise,
      terms: { n, from, to },
    } = sitting;
    if (!square || !exercise || exercise.isOver) return;
    sitting.answer(square, stage.settings);
    stage.redraw();
    const { correct, total, isOver } = exercise;
    if (isOver) stage.score(serialisable({ correct, total, n, from, to }));
  };
  const takeBack = (): void => answer(current().position.inspection.queens.at(-1));

  const board = practiceBoard(stage, () => current().position, answer);
  const waiting = waitView(stage, () => current().opening, {
    doing: "Searching",
    retry: drop,
    style: "seeking",
  });
  const [status, score] = [h("p", { class: "narration", role: "status" }), h("p", { class: "answer" })];
  const back = button("Take the last queen back", ({ detail }) => detail < 2 && takeBack(), {
    class: "primary",
  });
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

  const buttons = h("div", { class: "row" }, back, button("Start again", drop));
  const layout = activityLayout(
    stage,
    board,
    status,
    panel("tools", "Predict each move", [], buttons, score, how, range),
  );
  status.after(waiting.element);

  return {
    element: layout.element,
    follow: current,
    shortcuts: [{ keys: ["backspace"], does: "Take the last queen back", run: takeBack }],
    draw(now) {
      const { settings } = stage;
      const { exercise, moves, position, status: sentence } = current();
      layout.draw(now);
      waiting.draw(now);
      if (statusChanged(sentence)) fill(status, ...sentenceNodes(sentence));
      const { lane, spot } = wordsFor(settings);
      const { correct = 0, total = 0, isOver = true } = exercise ?? {};
      setText(
        score,
        `${grouped(correct)} of ${grouped(total)} right${moves && !isOver ? `, ${grouped(moves - BigInt(total))} to go` : ""}`,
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
      for (const sitting of sittings.values()) sitting.dispose();
      layout.dispose?.();
    },
  };
}
