import type { Attributes } from "../../model/options.ts";

const BY_HAND = { mode: "practice", activity: "place" };
const SMALL = { mode: "watch", n: "4", step: "0" };

/** docs/lecture.md has each as a link. */
export const LECTURE: Record<string, Attributes> = {
  "The problem": { ...BY_HAND, n: "8", board: "r4c2,r4c7,r7c5" },
  "Why brute force fails": { mode: "compare", n: "8", show: "table" },
  "Four queens by hand": { ...BY_HAND, n: "4", board: null },
  "The code and the stack": { ...SMALL, show: "board,code,stack" },
  "The tree": { ...SMALL, show: "board,tree", tree: "whole", stride: "move" },
  "The col++ bug": { mode: "practice", activity: "replay", example: "increment", step: "0" },
  "All the solutions": { mode: "count", n: "8", show: "solutions", gallery: null, page: null },
};
