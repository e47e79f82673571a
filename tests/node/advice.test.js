import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "../../www/engine/wasm.ts";
import { steadyWork } from "../../www/kit/work.ts";
import { completion, hint } from "../../www/problems/queens/practice/advice.ts";

await loadEngine();
const work = steadyWork();

test("a first queen of six can be finished exactly where one of the four solutions has it", async () => {
  const solutions = [
    [2, 4, 6, 1, 3, 5],
    [3, 6, 2, 5, 1, 4],
    [4, 1, 5, 2, 6, 3],
    [5, 3, 1, 6, 4, 2],
  ];
  for (let index = 0; index < 36; index++) {
    const queen = { row: (index % 6) + 1, col: Math.floor(index / 6) + 1 };
    const holding = solutions.find((rows) => rows[queen.col - 1] === queen.row);
    const { add, remove } = await hint(6, [queen], work);
    if (holding) assert.equal(holding[add.col - 1], add.row);
    else assert.deepEqual(remove, queen);
  }
  assert.deepEqual(await hint(3, [{ row: 1, col: 1 }], work), {});
});

test("a question and a hint can be cancelled", async () => {
  for (const ask of [completion, hint]) {
    const controller = new AbortController();
    const asking = ask(64, [], steadyWork(controller.signal));
    controller.abort();
    await assert.rejects(asking, { name: "AbortError" });
  }
});
