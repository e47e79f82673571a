/** The functions that both the ES module and the global `BacktrackPlayer` offer. */
export { createSearch } from "./engine/search.ts";
