/** Habits of real programs that could be mistaken for faults, or could hide one. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, describe, test } from "node:test";
import { diagnose } from "backtrack-player/programs";
import { recordAll } from "../../scripts/mutants/record.ts";
import { needing } from "../support/programs.js";

const SEARCH = `
n = 6
found = []

def search(rows):
    if len(rows) == n:
        found.append(rows)
        return 1
    total = 0
    for row in range(n):
        if all(row != other and abs(row - other) != len(rows) - col for col, other in enumerate(rows)):
            total += search(rows + [row])
    return total
`;

const STAIRS = `
def ways(low, high):
    if low >= high:
        return int(low == high)
    return sum(ways(low + stride, high) for stride in (1, 2))

def same_slope(a, b, c, d):
    return abs(a - c) == abs(b - d)

print(ways(0, 8))
`;

const HABITS = [
  ["a comprehension places the first queen", "print(sum([search([row]) for row in range(n)]))", "correct"],
  [
    "a loop at the top level places the first queen",
    "total = 0\nfor row in range(n):\n    total += search([row])\nprint(total)",
    "correct",
  ],
  [
    "a function places the first queen, and prints a false count",
    "def main():\n    total = 0\n    for row in range(n):\n        total += search([row])\n    print(total + 1)\nmain()",
    "wrong",
  ],
  ["the count touches its label", 'print("solutions" + str(search([])))', "correct"],
  ["a false count touches its label", 'print("solutions" + str(search([]) + 1))', "wrong"],
  ["the size is named beside the count", 'print(n, "queens:", search([]), "solutions")', "correct"],
  ["the time is printed too", 'print(search([]), "solutions")\nprint("in", 0.25, "seconds")', "correct"],
  ["the answer is never shown", "search([])", "unknown"],
].map(([habit, ending, verdict]) => [habit, `${SEARCH}\n${ending}\n`, verdict]);
HABITS.push(["another puzzle has the arithmetic of diagonals elsewhere", STAIRS, "unknown"]);

const firstOf = (n, full, end = "return rows") => `
def search(rows, n):
    if len(rows) == ${full}:
        ${end}
    for row in range(n):
        if all(row != other and abs(row - other) != len(rows) - col for col, other in enumerate(rows)):
            if found := search(rows + [row], n):
                return found

print(search([], ${n}))
`;
for (const n of [4, 5, 6, 7, 8]) {
  HABITS.push([`the first solution for ${n}`, firstOf(n, "n"), "correct"]);
  HABITS.push([`a board that is one short of ${n}`, firstOf(n, "n - 1"), "wrong", "base-case-early"]);
  const exiting = firstOf(n, "n - 1", "print(rows); raise SystemExit");
  HABITS.push([`an exit with a board that is one short of ${n}`, exiting, "wrong", "base-case-early"]);
}

const collecting = (kept, yielded = "rows[:]") => `
class Board:
    def __init__(self, grid):
        self.grid = grid

n = 6
found, rows, board = [], [], Board([[0] * n for _ in range(n)])

def search():
    col = len(rows)
    if col == n:
        found.append(${kept})
        yield ${yielded}
    for row in range(n):
        if all(row != other and abs(row - other) != col - at for at, other in enumerate(rows)):
            rows.append(row)
            board.grid[row][col] = 1
            yield from search()
            board.grid[row][col] = 0
            rows.pop()

yielded = list(search())
print(len(found), "solutions")
`;
const drawn = (list) =>
  `for each in ${list}:\n    for row in each:\n        print(". " * row + "Q" + " ." * (n - 1 - row))\n    print()`;
const gridsOf = (grid) =>
  `for each in found:\n    for line in ${grid}:\n        print("".join("[Q]" if it else "[ ]" for it in line))\n    print()`;
for (const [habit, search, ending, ...expected] of [
  ["copies are drawn", collecting("rows[:]"), drawn("found"), "correct"],
  ["the live list is only counted", collecting("rows"), 'print("That is all.")', "correct"],
  ["the live list is drawn", collecting("rows"), drawn("found"), "wrong", "live-result"],
  ["the live list is yielded, and drawn", collecting("0", "rows"), drawn("yielded"), "wrong", "live-result"],
  ["the live grid is drawn", collecting("board.grid"), gridsOf("each"), "wrong", "live-result"],
  ["the live object is drawn", collecting("board"), gridsOf("each.grid"), "wrong", "live-result"],
  [
    "a shallow copy is drawn",
    collecting("Board(board.grid[:])"),
    gridsOf("each.grid"),
    "wrong",
    "shallow-copy",
  ],
  ["only headings are printed", collecting("rows[:]"), 'for each in found:\n    print("Next:")', "unknown"],
])
  HABITS.push([`beside a true count, ${habit}`, `${search}${ending}\n`, ...expected]);

describe("habits", needing("python"), () => {
  let runs;
  before(async () => {
    const program = { name: "habit", language: "python" };
    runs = await recordAll(HABITS.map(([id, text]) => ({ id, program, files: [{ name: "main.py", text }] })));
  });
  for (const [index, [habit, , verdict, kind]] of HABITS.entries()) {
    test(`${habit}: ${verdict}`, async () => {
      const found = await diagnose(readFileSync(runs[index].recording));
      assert.equal(found.verdict, verdict, JSON.stringify(found));
      if (kind) assert.equal(found.kind, kind, JSON.stringify(found));
    });
  }
});
