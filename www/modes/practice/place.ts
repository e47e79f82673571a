import { type Inspection, inspect, MOST_BOARD_BYTES } from "../../engine/practice.ts";
import { isAbort } from "../../engine/slices.ts";
import type { Square } from "../../engine/types.ts";
import { type Mode, momentOf, type Stage } from "../../player/stage.ts";
import type { Chessboard } from "../../problems/queens/chessboard.ts";
import { isSame, names, wordsFor } from "../../problems/queens/words.ts";
import { button, changeDetector, fill, h, panel, setAvailable, setText } from "../../views/dom.ts";
import { counted, messageOf } from "../../views/format.ts";
import type { Shape } from "../../views/scene.ts";
import { completion, hint } from "./advice.ts";
import { activityLayout, type Position, practiceBoard } from "./board.ts";
import { pasteBox } from "./paste.ts";
import { describePair, describeVerdict, readBoard } from "./reading.ts";

const LARGEST_BOARD = 64;
const PAIRS_SHOWN = 8;

function marksOf(
  { queens, verdict, safeRows }: Inspection,
  pointed: Square | undefined,
): (grid: Chessboard) => Shape[] {
  const isAttacked = (queen: Square): boolean =>
    verdict.conflicts.some(({ from, to }) => isSame(queen, from) || isSame(queen, to));
  const taken = new Set(queens.map((queen) => names([queen])));
  return (grid) => [
    grid.attackedDots(safeRows, (square) => taken.has(names([square]))),
    ...verdict.conflicts.map((pair) => grid.ray(pair)),
    ...queens.map((queen) =>
      grid.queen(queen, verdict.solved ? "solution" : isAttacked(queen) ? "conflict" : "queen"),
    ),
    ...(pointed
      ? [
          {
            path: grid.area(pointed),
            stroke: "accent",
            width: grid.stroke(0.07),
            dash: grid.stroke(0.12),
          } as const,
        ]
      : []),
  ];
}

/** Put queens anywhere, and ask the engine about them. The board lives in the `board` option. */
export function placeActivity(stage: Stage): Mode {
  const [boardChanged, positionChanged] = [changeDetector(), changeDetector()];
  const history: { n: string; board: string }[] = [];
  let position: Position;
  let asking: AbortController | undefined;
  /** A long board is read in the background, and only the latest reading counts. */
  let readings = 0;

  const size = (): number => momentOf(stage, "queens").snapshot.n;
  const show = (inspection: Inspection, pointed?: Square): void => {
    position = { inspection, marks: marksOf(inspection, pointed) };
    stage.redraw();
  };
  const refresh = (): Inspection => {
    if (!boardChanged(size(), stage.settings.board)) return position.inspection;
    // Whatever changed the board, a new n included, can be undone.
    history.push({ n: `${size()}`, board: stage.settings.board });
    asking?.abort();
    setText(advice, "");
    try {
      show(inspect(size(), stage.settings.board));
    } catch (error) {
      show(inspect(size(), ""));
      stage.report(error);
    }
    return position.inspection;
  };
  const setBoard = (queens: Square[], n = size()): void => {
    stage.change({
      board: names(queens),
      ...(n === size() ? {} : { n: `${n}`, strategy: null, given: null }),
    });
  };
  const toggle = (square: Square): void => {
    const { queens } = refresh();
    const others = queens.filter((queen) => !isSame(queen, square));
    setBoard(others.length < queens.length ? others : [...queens, square]);
  };
  const undo = (): void => {
    refresh();
    const [last] = history.length > 1 ? history.splice(-2) : [];
    if (last) stage.change({ ...last, strategy: null, given: null });
  };

  const ask =
    (question: (inspection: Inspection, signal: AbortSignal) => Promise<string>) =>
    async (): Promise<void> => {
      const inspection = refresh();
      const [pair] = inspection.verdict.conflicts;
      if (pair)
        return setText(
          advice,
          `Not like this. ${describePair(pair, wordsFor(stage.settings))} Move one of them.`,
        );
      asking?.abort();
      const work = new AbortController();
      asking = work;
      fill(
        advice,
        "Searching… ",
        button("Cancel", () => work.abort(), { class: "small" }),
      );
      const answer = await question(inspection, work.signal).catch((error) =>
        isAbort(error) ? "" : messageOf(error),
      );
      if (asking === work) setText(advice, answer);
    };
  const canFinish = ask(async ({ queens }, signal) => {
    const rest = await completion(size(), queens, signal);
    return rest
      ? `Yes: ${counted(rest.length, "more queen")} can be placed.`
      : "No: every way of going on from here is a dead end.";
  });
  const giveHint = ask(async (inspection, signal) => {
    const { add, remove } = await hint(size(), inspection.queens, signal);
    const words = wordsFor(stage.settings);
    show(inspection, add ?? remove);
    if (add) return `A queen in ${words.square(add)} leads to a solution.`;
    return remove
      ? `Take back the queen in ${words.square(remove)}: no solution has it with those placed before it.`
      : "This board has no solution at all.";
  });

  const readPasted = async (): Promise<void> => {
    const turn = ++readings;
    setText(readAs, "Reading…");
    try {
      const result = await readBoard(paste.text(), size(), stage.settings);
      if (turn !== readings) return;
      const asSeen = wordsFor({ orientation: "columns" });
      const fits = result.n <= LARGEST_BOARD;
      if (fits) setBoard(result.queens.map(wordsFor(stage.settings).shown), result.n);
      const verdict = fits
        ? []
        : [
            describeVerdict(result, result.queens.length),
            ...result.conflicts.slice(0, 3).map((pair) => describePair(pair, asSeen)),
            "It is too large to draw.",
          ];
      setText(readAs, [`Read as ${result.readAs}.`, ...verdict].join(" "));
    } catch (error) {
      if (turn === readings) setText(readAs, messageOf(error));
    }
  };

  const board = practiceBoard(stage, () => position, toggle);
  const [status, pairs] = [h("p", { class: "narration", role: "status" }), h("ul", { class: "note" })];
  const [advice, readAs] = [
    h("p", { class: "advice", role: "status" }),
    h("p", { class: "read-as", role: "status" }),
  ];
  const paste = pasteBox(
    "A board to check",
    "(3, 1, 6, 2, 8, 6, 4, 7), a grid, pairs, squares or FEN",
    2 * MOST_BOARD_BYTES,
    readPasted,
    (why) => setText(readAs, why),
  );
  const [undoButton, clear] = [button("Undo", undo), button("Clear", () => setBoard([]))];
  const questions = [button("Can this still be finished?", canFinish), button("Hint", giveHint)];
  const search = button(
    "Search from here",
    () =>
      stage.change({ given: stage.settings.board, strategy: null }) &&
      stage.change({ mode: "watch", step: "0" }),
  );

  return {
    element: activityLayout(
      stage,
      board,
      status,
      panel(
        "tools",
        "Your move",
        [],
        h(
          "div",
          { class: "row" },
          undoButton,
          clear,
          ...questions,
          stage.settings.panels.includes("toolbar") && search,
        ),
        advice,
        pairs,
      ),
      panel("tools", "Or paste or drop a board", [], paste.element, readAs),
    ),
    shortcuts: [
      { keys: ["u"], does: "Undo", run: undo },
      { keys: ["h"], does: "Hint", run: giveHint },
    ],
    draw(now) {
      const { queens, verdict } = refresh();
      board.draw(now);
      setAvailable(undoButton, history.length > 1);
      if (!positionChanged(position, stage.settings)) return;
      setText(
        status,
        queens.length > 0
          ? describeVerdict(verdict, queens.length)
          : `Choose squares to place ${counted(verdict.n, "queen")} so that none attacks another.`,
      );
      const listed = verdict.conflicts
        .slice(0, PAIRS_SHOWN)
        .map((pair) => describePair(pair, wordsFor(stage.settings)));
      const unlisted = verdict.conflictCount - BigInt(listed.length);
      fill(
        pairs,
        ...[...listed, ...(unlisted > 0n ? [`And ${counted(unlisted, "more pair")}.`] : [])].map((text) =>
          h("li", {}, text),
        ),
      );
      setAvailable(clear, queens.length > 0);
      setAvailable(search, listed.length === 0);
      for (const question of questions) setAvailable(question, !verdict.solved);
    },
    dispose() {
      readings++;
      asking?.abort();
      board.dispose?.();
    },
  };
}
