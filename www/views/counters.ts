import type { Stage, View } from "../player/stage.ts";
import { problemOf } from "../problems/index.ts";
import { fill, h, setText } from "./dom.ts";
import { grouped } from "./format.ts";
import { textPace } from "./pace.ts";

/** The work so far, and the partial solution as a vector. */
export function countersView(stage: Stage): View {
  const list = h("ul", { "aria-label": "Counters" });
  const vector = h("p", { class: "vector" });
  const isDue = textPace(stage);
  return {
    element: h("div", { class: "counters" }, list, vector),
    draw(now) {
      if (!isDue(now)) return;
      const { moment, blurred } = stage.playback;
      const { nodes, tests, placements, removals, candidates, solutions } = moment.snapshot.counters;
      const problem = problemOf(moment);
      const candidate = problem.candidate(moment);
      const item = (value: bigint, one: string, many = one): HTMLElement =>
        h("li", {}, h("b", {}, grouped(value)), ` ${value === 1n ? one : many}`);
      fill(
        list,
        item(nodes, "node", "nodes"),
        problem.hasTests(moment) && item(tests, "test", "tests"),
        candidate && item(candidates, candidate, `${candidate}s`),
        item(placements, "placed"),
        item(removals, "taken back"),
        item(solutions, "solution", "solutions"),
      );
      setText(vector, blurred ? "" : problem.vector(moment, stage.settings));
    },
  };
}
