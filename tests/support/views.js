/** One link to each kind of view. */
export const VIEWS = [
  "step=784",
  "strategy=permutations&goal=all&step=9000&tree=whole",
  "strategy=placements&n=12&goal=all&step=99999999999999999999999",
  "panels=board&step=9",
  "mode=compare",
  "mode=count&n=12",
  "mode=count&gallery=families",
];
