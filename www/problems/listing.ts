/**
 * Code listings, cut from source text.
 *
 * A listing runs from a `listing: <name>` comment to an `end` comment. A comment such as `@place`
 * marks its own line, or the next one if it stands alone, as the line of that kind of step.
 * `@leave0` is for that step at depth 0, and `@depth2` for any other step at depth 2.
 */

import type { SearchMoment } from "../model/search.ts";
import type { CodeLine } from "../model/view.ts";

export interface Line extends CodeLine {
  marks: string[];
  /** Its place in the source, from 1. */
  number: number;
}

const MARKS = /\s*(?:#|\/\/)((?: @\w+)+)$/;

export function readLines(source: string): Line[] {
  const lines: Line[] = [];
  let carried: string[] = [];
  source.split(/\r?\n/).forEach((raw, index) => {
    const marks = raw.match(MARKS)?.[1]?.split(" @").slice(1) ?? [];
    const text = raw.replace(MARKS, "");
    if (text === "" && marks.length > 0) {
      carried = marks;
      return;
    }
    lines.push({ text, marks: [...carried, ...marks], number: index + 1 });
    carried = [];
  });
  return lines;
}

/** Whether this is a comment that starts or ends a listing. */
export const isFence = (text: string): boolean => /^\s*(#|\/\/) (end|listing: \w+)$/.test(text);

export function cutListing(source: string, name: string): Line[] {
  const all = readLines(source);
  const start = all.findIndex(({ text }) => text.endsWith(`listing: ${name}`));
  const end = all.findIndex(({ text }, index) => index > start && isFence(text));
  const indent = all[start]?.text.search(/\S/) ?? 0;
  return all.slice(start + 1, end).map((line) => ({ ...line, text: line.text.slice(indent) }));
}

/** The line that has just run. */
export function currentLine(lines: Line[], { snapshot, outcome }: SearchMoment): Line | undefined {
  const returns = {
    solution: "solved",
    rejected: "rejected",
    found: "found",
    stuck: "leave",
    exhausted: "leave",
  };
  const { kind } = snapshot.event;
  const mark = kind === "leave" && outcome ? returns[outcome] : kind;
  const marked = (wanted: string): Line | undefined => lines.find(({ marks }) => marks.includes(wanted));
  return marked(`${mark}${snapshot.depth}`) ?? marked(mark) ?? marked(`depth${snapshot.depth}`);
}
