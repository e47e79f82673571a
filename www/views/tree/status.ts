import type { Counters, Moment, Path } from "../../engine/types.ts";
import { counted, roughly } from "../format.ts";

/** Where a node stands to the current step. `testing` is the choice under test. */
export type Status = "past" | "current" | "testing" | "future";

export const isActive = (status: Status): boolean => status === "current" || status === "testing";

export const samePath = (a: Path | undefined, b: Path): boolean =>
  a?.length === b.length && a.every((index, depth) => index === b[depth]);

export function statusOf(path: Path, { path: here, snapshot: { event }, tried }: Moment): Status {
  if (event.kind === "start") return "future";
  for (const [depth, index] of path.entries()) {
    const taken = here[depth];
    if (taken === undefined) {
      if (event.kind === "place") return "future";
      if (event.kind === "test" && index === tried.length && depth === path.length - 1) return "testing";
      return index < tried.length + Number(event.kind === "remove") ? "past" : "future";
    }
    if (index !== taken) return index < taken ? "past" : "future";
  }
  return "current";
}

/** A subtree's own counters, or an estimate of its nodes where counting would take long. */
export type Bulk = Counters | { estimate: number };

export const holdsSolution = (bulk: Bulk | undefined): boolean =>
  bulk !== undefined && "solutions" in bulk && bulk.solutions > 0n;

export function describeBulk(bulk: Bulk): string {
  if ("estimate" in bulk) return `an estimated ${roughly(bulk.estimate)} nodes`;
  return `${counted(bulk.nodes, "node")} and ${bulk.solutions === 0n ? "no solution" : counted(bulk.solutions, "solution")}`;
}
