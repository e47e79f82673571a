/** One link to each kind of view. */
export const VIEWS = [
  "step=784",
  "strategy=permutations&goal=all&step=9000&tree=whole",
  "strategy=placements&n=12&goal=all&step=99999999999999999999999",
  "panels=board&step=9",
  "mode=compare",
  "problem=subset-sum&step=12&code-language=template",
  "problem=sudoku&strategy=forward-checking&step=9&tree=whole",
  "mode=practice&board=r1c1,r2c2,r5c3",
  "mode=practice&activity=predict&from=200&to=400",
  "mode=practice&activity=predict&seed=Ada",
  "mode=practice&activity=replay&example=no-remove",
  "given=r3c1,r5c4&step=40",
  "mode=count&n=12",
  "mode=count&gallery=families",
];
