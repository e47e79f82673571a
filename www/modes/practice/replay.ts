import { MOST_LOG_BYTES, type Report, readLog } from "../../engine/practice.ts";
import { isAbort } from "../../engine/slices.ts";
import { bugLogs } from "../../generated/bugLogs.ts";
import type { Settings } from "../../player/options.ts";
import { Playback } from "../../player/playback.ts";
import { type Mode, type OwnClock, type Stage, withOverrides } from "../../player/stage.ts";
import { say, stress } from "../../problems/problem.ts";
import { Chessboard } from "../../problems/queens/chessboard.ts";
import { PROGRAM_FILES, starter } from "../../problems/queens/code.ts";
import { wordsFor } from "../../problems/queens/words.ts";
import { Saver } from "../../share/files.ts";
import { LANGUAGE_NAMES } from "../../views/code.ts";
import { bringIntoView, button, changeDetector, fill, h, panel, setText } from "../../views/dom.ts";
import { segments, select } from "../../views/fields.ts";
import { counted, grouped, messageOf } from "../../views/format.ts";
import { watchMode } from "../watch.ts";
import { BUGS } from "./bugs.ts";
import { pasteBox } from "./paste.ts";

const SIZES = Object.fromEntries(
  Array.from({ length: 65 }, (_, n) => [n, n ? `Size: ${n}` : "Size: as the log says"]),
);
const GOALS = { 0: "Goal: as the log says", first: "Goal: first solution", all: "Goal: all solutions" };

interface OwnLog {
  text: string;
  overrides: { n?: string | undefined; goal?: string | undefined };
}

/** Each player's pasted log, so that a look at another mode does not lose it. */
const LOGS = new WeakMap<Stage, OwnLog>();

function describeReport({ n, mistake, solutions, countsFrom, goesByRows }: Report): (Node | string)[] {
  const habits = [goesByRows && "goes by rows", countsFrom === 0 && "counts from 0"].filter(Boolean);
  const read = ` The log is for ${counted(n, "queen")}${habits.length > 0 ? `, and ${habits.join(" and ")}` : ""}.`;
  if (mistake)
    return [h("strong", { class: "conflict" }, `Log line ${grouped(mistake.line)}: `), mistake.message, read];
  return [
    h("strong", { class: "solution" }, "No mistake: "),
    `the program finds ${counted(solutions, "solution")}.`,
    read,
  ];
}

/** Shows the mistake on the board and in the narration, at the step where the log ends. */
function markMistake(playback: Playback, { mistake, n }: Report): void {
  if (!mistake) return;
  const { square, attack } = mistake;
  playback.ending = {
    sentence: say`${stress("conflict", `Log line ${grouped(mistake.line)}:`)} ${mistake.message}`,
    shapes(room, settings) {
      const grid = new Chessboard(n, room, wordsFor(settings));
      const ring = square ? grid.area(square) : grid.whole();
      return [
        { path: ring, fill: "conflict", alpha: square ? 0.2 : 0 },
        { path: ring, stroke: "conflict", width: grid.stroke(0.08) },
        ...(attack ? [grid.ray(attack), grid.queen(attack.to, "conflict")] : []),
      ];
    },
  };
}

/** Plays the log of a student's own program, up to its first mistake. No code is run. */
export function replayActivity(stage: Stage): Mode {
  const exampleChanged = changeDetector();
  const saver = new Saver();
  let shown: { playback: Playback; watch: Mode } | undefined;
  let work: AbortController | undefined;
  let loading: Promise<void> | undefined;
  const { text: kept, overrides }: OwnLog = LOGS.get(stage) ?? { text: "", overrides: {} };

  const clear = (): void => {
    work?.abort();
    shown?.watch.dispose?.();
    shown?.playback.dispose();
    shown = undefined;
    fill(player);
  };
  const read = async (): Promise<void> => {
    work?.abort();
    work = new AbortController();
    const { signal } = work;
    const example = stage.settings.example === "none" ? undefined : stage.settings.example;
    if (example && paste.text() !== bugLogs[example]) {
      exampleChanged("none");
      stage.change({ example: null });
    }
    setText(verdict, "Reading…");
    try {
      const { source, report } = await readLog(paste.text(), overrides, signal);
      clear();
      const orientation = report.goesByRows ? "rows" : "columns";
      // A view redraws when the settings are a new object, so they are made anew only on a change.
      const settingsChanged = changeDetector();
      let own = stage.settings;
      const settings = (): Settings => {
        if (settingsChanged(stage.settings)) own = { ...stage.settings, orientation };
        return own;
      };
      const playback = new Playback(source, stage);
      markMistake(playback, report);
      const panels = stage.settings.panels.filter((name) => name !== "code");
      shown = {
        playback,
        watch: watchMode(
          withOverrides(stage, () => ({ playback, settings: settings() })),
          panels,
        ),
      };
      fill(player, shown.watch.element);
      fill(verdict, ...describeReport(report));
      bringIntoView(player);
      if (report.mistake) paste.pointAt(report.mistake.line);
      await playback.seek("end");
    } catch (error) {
      if (!isAbort(error)) setText(verdict, messageOf(error));
    }
  };
  const load = (): void => {
    const current = read().then(() => {
      if (loading === current) loading = undefined;
    });
    loading = current;
  };
  const loadExample = (): void => {
    const { example } = stage.settings;
    if (!exampleChanged(example) || example === "none") return;
    paste.show(bugLogs[example] ?? "");
    load();
  };
  const clock: OwnClock = {
    get step() {
      // A link cannot carry a log of one's own, and a log opens at its end.
      if (!shown || shown.playback.atEnd || stage.settings.example === "none") return null;
      return shown.playback.moment.snapshot.step;
    },
    get playing() {
      return shown?.playback.playing ?? false;
    },
    async seek(step) {
      if (loading) await loading;
      await shown?.playback.seek({ step });
    },
    async setPlaying(playing) {
      if (loading) await loading;
      shown?.playback[playing ? "play" : "pause"]();
    },
  };

  const [verdict, lesson, player] = [
    h("p", { class: "verdict", role: "status" }),
    h("p", { class: "lesson" }),
    h("div"),
  ];
  const paste = pasteBox(
    "Your program's log",
    "size 4\nplace 1 1\nsafe 3 2\nplace 3 2",
    MOST_LOG_BYTES,
    load,
    (why) => setText(verdict, why),
  );
  for (const [name, label, choices] of [
    ["n", "The board's size", SIZES],
    ["goal", "The program's goal", GOALS],
  ] as const) {
    const field = select(label, (value) => {
      overrides[name] = value === "0" ? undefined : value;
      if (paste.text()) load();
    });
    field.show(overrides[name] ?? "0", choices);
    paste.element.lastElementChild?.append(field.element);
  }
  if (kept && stage.settings.example === "none") {
    paste.show(kept);
    load();
  }
  const examples = segments("Classic bugs", (example) => stage.change({ example }));
  const starters = (Object.keys(PROGRAM_FILES) as (keyof typeof PROGRAM_FILES)[]).map((language) =>
    button(
      LANGUAGE_NAMES[language],
      () => saver.save(PROGRAM_FILES[language], () => new Blob([starter(language, stage.settings)])),
      { class: "small", "aria-label": `Download the ${LANGUAGE_NAMES[language]} starter` },
    ),
  );
  const sources = panel(
    "tools",
    "Start from ours",
    [],
    h("div", { class: "row" }, "A program that writes the log:", ...starters, saver.element),
    h("div", { class: "row" }, "A classic bug:", examples.element),
    lesson,
  );

  const log = panel("tools", "Paste or drop your program's log", [], paste.element, verdict);
  // An example that is embedded alone is a figure, with no use for a log of one's own.
  const isFigure = stage.settings.example !== "none" && !stage.settings.panels.includes("toolbar");

  return {
    element: h(
      "div",
      { class: "replay" },
      isFigure ? h("div", { class: "card" }, lesson) : h("div", { class: "activity" }, log, sources),
      player,
    ),
    get shortcuts() {
      return shown?.watch.shortcuts ?? [];
    },
    get clock() {
      loadExample();
      return clock;
    },
    get tree() {
      return shown?.watch.tree;
    },
    draw(now) {
      loadExample();
      const { example } = stage.settings;
      const bug = example === "none" ? undefined : BUGS[example];
      if (lesson.dataset.example !== example) {
        lesson.dataset.example = example;
        fill(lesson, bug && h("code", {}, bug.edit[1]), bug?.lesson);
      }
      examples.show(
        example,
        Object.fromEntries(Object.entries(BUGS).map(([name, { title }]) => [name, title])),
      );
      if (stage.visible) shown?.playback.tick(now);
      shown?.watch.draw(now);
    },
    dispose() {
      LOGS.set(stage, { text: stage.settings.example === "none" ? paste.text() : "", overrides });
      clear();
      saver.dispose();
    },
  };
}
