import { type LogOptions, MOST_LOG_BYTES, type Report, readLog } from "../../../engine/log.ts";
import { bugLogs } from "../../../generated/bugLogs.ts";
import { Chore } from "../../../kit/chore.ts";
import {
  bringIntoView,
  button,
  changeDetector,
  fill,
  h,
  panel,
  replaceContent,
  setText,
} from "../../../kit/dom.ts";
import { segments, select } from "../../../kit/fields.ts";
import { counted, grouped } from "../../../kit/format.ts";
import { pasteBox } from "../../../kit/paste.ts";
import { explain } from "../../../kit/refusal.ts";
import { waitView } from "../../../kit/wait.ts";
import type { Work } from "../../../kit/work.ts";
import type { Settings } from "../../../model/options.ts";
import type { QueensMoment } from "../../../model/search.ts";
import { panelBox } from "../../../panels/layout.ts";
import type { Show } from "../../../panels/show.ts";
import { Transport } from "../../../playback/transport.ts";
import { Saver } from "../../../share/files.ts";
import type { Mode, ModeStage } from "../../mode.ts";
import { LANGUAGE_NAMES } from "../../search-view.ts";
import { PROGRAM_FILES, starter } from "../code.ts";
import { BUGS } from "./bugs.ts";
import { logView } from "./log-view.ts";

const SIZES = Object.fromEntries(
  Array.from({ length: 65 }, (_, n) => [n, n ? `Size: ${n}` : "Size: as the log says"]),
);
const GOALS = { 0: "Goal: as the log says", first: "Goal: first solution", all: "Goal: all solutions" };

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

const EXAMPLES = Object.fromEntries(Object.entries(BUGS).map(([name, { title }]) => [name, title]));

/** Plays the log of a student's own program, up to its first mistake. No code is run. */
export function replayActivity(stage: ModeStage<QueensMoment>): Mode {
  const [saver, box] = [new Saver(), panelBox(stage)];
  const reading = new Chore(stage, () => stage.visible || stage.isAwaited);
  const overrides: LogOptions = {};
  let show: Show<QueensMoment> | undefined;
  let loading: Promise<unknown> | undefined;
  /** The example in the box, and the user's own log while it is out of the box. */
  let [example, ownLog]: [Settings["example"], string] = ["none", ""];

  const layOut = (): void => {
    if (show)
      box.lay(
        show,
        stage.settings.panels.filter((name) => name !== "code"),
      );
  };
  const clear = (): void => {
    reading.stop();
    box.dispose();
    show?.transport.dispose();
    show = undefined;
    fill(verdict);
  };
  const read = async (work: Work): Promise<void> => {
    const onProgress = (share: number): void => reading.tell(`${Math.floor(share * 100)}%`);
    const log = await readLog(paste.text(), overrides, work, onProgress);
    const transport = new Transport(log.source, stage, "end");
    show = { transport, view: logView(log, transport.moment, stage.settings.stride) };
    transport.confine({ from: 0n, to: log.to });
    transport.arrive();
    layOut();
    fill(verdict, ...describeReport(log.report));
    bringIntoView(box.element);
    if (log.report.mistake) paste.pointAt(log.report.mistake.line);
    await transport.arrival;
  };
  const load = (): void => {
    clear();
    setText(verdict, "Reading…");
    const current: Promise<unknown> = reading
      .run(read)
      .catch((error) => loading === current && setText(verdict, explain(error, "Cancelled.")))
      .finally(() => {
        if (loading === current) loading = undefined;
      });
    loading = current;
  };
  /** Whatever is in the box. An example that has been edited is the user's own. */
  const check = (): void => {
    if (example !== "none" && paste.text() !== bugLogs[example]) {
      example = "none";
      stage.change({ example: null });
    }
    load();
  };
  const followExample = (): void => {
    if (example === "none") ownLog = paste.text();
    example = stage.settings.example;
    const bug = example === "none" ? undefined : BUGS[example];
    paste.show(bug ? (bugLogs[example] ?? "") : ownLog);
    loading = undefined;
    if (paste.text()) load();
    else clear();
  };

  const [verdict, lesson] = [h("p", { class: "verdict", role: "status" }), h("p", { class: "lesson" })];
  const paste = pasteBox({
    label: "Your program's log",
    placeholder: "size 4\nplace 1 1\nsafe 3 2\nplace 3 2",
    mostBytes: MOST_LOG_BYTES,
    submit: "Check",
    clear: "Clear",
    use: check,
    cleared() {
      [example, loading] = ["none", undefined];
      clear();
      stage.change({ example: null });
    },
    refuse: (why) => setText(verdict, why),
  });
  for (const [name, label, choices] of [
    ["n", "The board's size", SIZES],
    ["goal", "The program's goal", GOALS],
  ] as const) {
    const field = select(label, (value) => {
      overrides[name] = value === "0" ? undefined : value;
      if (paste.text()) check();
    });
    field.show("0", choices);
    paste.element.lastElementChild?.append(field.element);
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

  const waiting = waitView(stage, () => reading, { doing: "Reading" });
  const log = panel("tools", "Paste or drop your program's log", [], paste.element, verdict, waiting.element);
  const [head, figureChanged] = [h("div"), changeDetector()];

  return {
    element: h("div", { class: "replay" }, head, box.element),
    follow() {
      if (stage.settings.example !== example) followExample();
      const bug = example === "none" ? undefined : BUGS[example];
      fill(lesson, bug && h("code", {}, bug.edit[1]), bug?.lesson);
      examples.show(example, bug && ownLog ? { ...EXAMPLES, none: "Back to your log" } : EXAMPLES);
      // An example that is embedded alone is a figure, with no use for a log of one's own.
      const isFigure = bug !== undefined && !stage.settings.panels.includes("toolbar");
      if (figureChanged(isFigure)) {
        head.className = isFigure ? "card" : "activity";
        sources.append(lesson);
        replaceContent(head, ...(isFigure ? [lesson] : [log, sources]));
      }
      layOut();
    },
    rest() {
      show?.transport.pause();
      box.dispose();
    },
    get shortcuts() {
      return box.panels?.shortcuts ?? [];
    },
    get transport() {
      return show?.transport;
    },
    get loading() {
      return loading;
    },
    get isPrivate() {
      return example === "none";
    },
    get tree() {
      return box.panels?.tree;
    },
    draw(now) {
      waiting.draw(now);
      box.draw(now);
    },
    dispose() {
      clear();
      saver.dispose();
    },
  };
}
