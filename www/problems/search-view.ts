import type { Facing, Settings } from "../model/options.ts";
import type { SearchMoment } from "../model/search.ts";
import type { Call, ProblemView } from "../model/view.ts";
import { currentLine, type Line } from "./listing.ts";
import type { Telling } from "./problem.ts";
import { templateListing } from "./template.ts";

export const LANGUAGE_NAMES: Record<Settings["code-language"], string> = {
  template: "General template",
  pseudocode: "Pseudocode",
  java: "Java",
  python: "Python",
  cpp: "C++",
  javascript: "JavaScript",
};

/** The strides that mean something in this search, and any other that has been asked for by name. */
export function stridesOf<M extends SearchMoment>(
  telling: Telling<M>,
  start: M,
  asked = "",
): Record<string, string> {
  return {
    step: "Every step",
    ...((telling.hasTests(start) || asked === "test") && { test: "Every test" }),
    move: "Every move",
    ...((telling.candidate(start) || asked === "board") && { board: "Every full board" }),
    call: "Over calls",
  };
}

function callsOf<M extends SearchMoment>(telling: Telling<M>, moment: M, settings: Facing): Call[] {
  const { stack, event, goal } = moment.snapshot;
  return stack.map(({ choice, returned }, depth) => {
    const isTop = depth === stack.length - 1;
    let doing = choice ? telling.value(moment, choice, settings) : "…";
    if (isTop && event.kind === "test") doing += event.safe ? " ✓" : " ✕";
    if (isTop && event.kind === "remove") doing += " undone";
    if (returned !== null) doing = goal === "first" ? `returns ${returned}` : "returns";
    return { name: telling.slot(moment, depth, choice, settings), doing };
  });
}

function countsOf<M extends SearchMoment>(telling: Telling<M>, moment: M): [bigint, string][] {
  const { nodes, tests, placements, removals, candidates, solutions } = moment.snapshot.counters;
  const of = (count: bigint, noun: string | false | undefined): [bigint, string][] =>
    noun ? [[count, count === 1n ? noun : `${noun}s`]] : [];
  return [
    ...of(nodes, "node"),
    ...of(tests, telling.hasTests(moment) && "test"),
    ...of(candidates, telling.candidate(moment)),
    [placements, "placed"],
    [removals, "taken back"],
    ...of(solutions, "solution"),
  ];
}

/** What the panels need of the search that begins with `start`. */
export function searchView<M extends SearchMoment>(
  telling: Telling<M>,
  start: M,
  settings: Facing & Partial<Pick<Settings, "stride">>,
): ProblemView<M> {
  const offered = [...telling.languages(start), "template" as const];
  const languages = Object.fromEntries(offered.map((name) => [name, LANGUAGE_NAMES[name]]));
  const listings: Record<string, Line[]> = {};
  const fields = Object.entries({ ...telling.fields(settings), safe: "safe" });
  return {
    picture: {
      scene: (moment, room, look) => telling.scene(moment, room, look, settings),
      cells: (moment, room) => telling.cells(moment, room, settings),
    },
    narrate: (moment) => telling.narrate(moment, settings),
    listing(moment, wanted) {
      const language = offered.find((name) => name === wanted) ?? "pseudocode";
      listings[language] ??=
        language === "template"
          ? templateListing(start.snapshot.goal, telling.meanings(start, settings))
          : telling.listing(start, language, settings);
      const lines = listings[language];
      return { languages, language, lines, current: currentLine(lines, moment) };
    },
    calls: (moment) => callsOf(telling, moment, settings),
    strides: stridesOf(telling, start, settings.stride),
    tally: (moment) => ({ counts: countsOf(telling, moment), vector: telling.vector(moment, settings) }),
    height: telling.height(start),
    slot: (moment, depth, choice) => telling.slot(moment, depth, choice, settings),
    level: (depth) => telling.level(start, depth, settings),
    label: (choice, isSlotShown) => telling.label(start, choice, isSlotShown, settings),
    name: (choice) => telling.name(start, choice, settings),
    text: (moment) => telling.text(moment, settings),
    row({ snapshot: { step, event, depth, counters } }) {
      const values: Record<string, unknown> = { ...event };
      const choice = Object.fromEntries(fields.map(([heading, field]) => [heading, values[field]]));
      return { step, event: event.kind, ...choice, depth, ...counters };
    },
  };
}
