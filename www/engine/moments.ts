/** Adds to the wasm's moment of a search what every source says of its own. */

import { withCounters } from "../kit/json.ts";
import type { Moment } from "../model/moment.ts";
import type { SearchMoment } from "../model/search.ts";
import type { Tone } from "../model/sentence.ts";

type Bare = Pick<SearchMoment, "snapshot" | "path" | "tried" | "outcome">;

function toneOf({ snapshot: { event }, outcome }: Bare): Tone {
  switch (event.kind) {
    case "test":
      return event.safe ? "accent" : "conflict";
    case "solution":
      return "solution";
    case "reject":
    case "remove":
      return "conflict";
    case "leave":
      return outcome === "solution" || outcome === "found" ? "solution" : "conflict";
    default:
      return "accent";
  }
}

export function completeMoment(bare: Bare): Bare & Moment {
  const { snapshot, path, tried } = bare;
  const { step, finished, counters, event, stack } = withCounters(snapshot);
  const isTesting = event.kind === "test";
  const isEntered = event.kind !== "start" && event.kind !== "place";
  const trail = stack
    .slice(0, path.length + Number(isTesting))
    .flatMap(({ choice }, depth) =>
      choice ? { choice, open: depth < path.length || (isTesting && event.safe) } : [],
    );
  return {
    ...bare,
    step,
    finished,
    tone: toneOf(bare),
    solutions: counters.solutions,
    isSolution: event.kind === "solution",
    isEntered,
    done: isEntered ? tried.length + Number(event.kind === "remove") : 0,
    isTesting,
    trail,
  };
}
