/** The functions that both the ES module and the global `BacktrackPlayer` offer. */

export { count } from "./engine/count.ts";
export { check, checkAll } from "./engine/judge.ts";
export { createSearch } from "./engine/search.ts";
export { solve } from "./engine/solutions.ts";
