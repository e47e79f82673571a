import type { Moment } from "../engine/types.ts";
import type { Tone } from "../problems/problem.ts";

/** Whether a step goes on, goes wrong or succeeds. */
export function toneOf({ snapshot: { event }, outcome }: Moment): Tone {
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
