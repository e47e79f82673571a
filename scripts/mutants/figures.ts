/** What is measured of a trial, and what is required of it. */
import type { Case } from "./trial.ts";

export interface Figure {
  name: string;
  /** The cases that it is about. */
  total: number;
  /** Those of them that went badly. */
  misses: Case[];
  /** What is shown: the misses for a fault, and otherwise the rest. */
  count: number;
  target: string;
  isMet: boolean;
}

interface Measure {
  name: string;
  among: (each: Case) => boolean;
  holds: (each: Case) => boolean;
  /** The share of which it must hold. With 0, it must hold of none. */
  share?: number;
}

const isOriginal = ({ mutation }: Case): boolean => !mutation;
const isRight = ({ truth, mutation }: Case): boolean => truth.is === "right" && mutation !== undefined;
const isWrong = ({ truth }: Case): boolean => truth.is === "wrong";
const called = (verdict: string) => (each: Case) => each.diagnosis.verdict === verdict;

/** Whether one of the first so many lines is within two of the mutation. A deletion has two on each side. */
const blamedAmong =
  (count: number) =>
  ({ mutation, diagnosis }: Case): boolean =>
    diagnosis.verdict === "wrong" &&
    diagnosis.lines.slice(0, count).some(({ file, line }) => {
      if (file !== mutation?.file) return false;
      return line >= mutation.line - 2 && line <= mutation.line + (mutation.now ? 2 : 1);
    });

const MEASURES: Measure[] = [
  {
    name: "verdicts with over three lines",
    among: () => true,
    holds: ({ diagnosis }) => diagnosis.lines.length > 3,
    share: 0,
  },
  { name: "originals called correct", among: isOriginal, holds: called("correct"), share: 1 },
  { name: "wrong ones called correct", among: isWrong, holds: called("correct"), share: 0 },
  { name: "right ones accused", among: isRight, holds: called("wrong"), share: 0 },
  { name: "right ones called correct", among: isRight, holds: called("correct") },
  { name: "wrong ones caught", among: isWrong, holds: called("wrong"), share: 0.95 },
  { name: "blamed within two lines, by any of three", among: isWrong, holds: blamedAmong(3), share: 0.8 },
  { name: "blamed within two lines, by the first", among: isWrong, holds: blamedAmong(1) },
];

export function figuresOf(cases: Case[]): Figure[] {
  return MEASURES.map(({ name, among, holds, share }) => {
    const pool = cases.filter(among);
    const count = pool.filter(holds).length;
    return {
      name,
      total: pool.length,
      misses: pool.filter((each) => holds(each) === (share === 0)),
      count,
      target: share === undefined ? "" : share === 0 ? "0" : `≥ ${share * 100}%`,
      isMet: share === 0 ? count === 0 : count >= (share ?? 0) * pool.length,
    };
  });
}

export function figureWords({ name, count, total, target, isMet }: Figure): string {
  const percent = total > 0 ? `${((100 * count) / total).toFixed(1)}%` : "";
  return `${isMet ? "ok  " : "MISS"} ${name.padEnd(42)}${`${count} of ${total}`.padStart(13)}${percent.padStart(8)}  ${target}`;
}

export function caseWords({ id, mutation, truth, diagnosis, recording }: Case): string {
  const { verdict, kind, message, lines } = diagnosis;
  return [
    `${id} is ${truth.is}: ${truth.why}`,
    ...(mutation ? [`- ${mutation.was}`, `+ ${mutation.now}`] : []),
    `${verdict} (${kind}) [${lines.map(({ file, line }) => `${file}:${line}`).join(", ")}] ${message}`,
    recording,
  ].join("\n  ");
}
