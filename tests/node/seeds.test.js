import assert from "node:assert/strict";
import { test } from "node:test";
import { LiveSearch } from "../../www/engine/live.ts";
import { loadEngine } from "../../www/engine/wasm.ts";
import { steadyWork } from "../../www/kit/work.ts";
import { land } from "../../www/model/source.ts";
import { Exercise } from "../../www/problems/queens/practice/exercise.ts";
import { deal } from "../../www/problems/queens/practice/terms.ts";
import { wordsFor } from "../../www/problems/queens/words.ts";
import { nextMoves } from "../support/moves.js";

await loadEngine();
const work = steadyWork();
const WORDS = wordsFor({ orientation: "columns" });
const dealt = (seed, n, given = "") => deal(seed, { n, given }, work);

async function begin(t, { from, to, ...search }) {
  const source = LiveSearch.open(search);
  t.after(() => source.dispose());
  land(await source.locate({ step: from }, work), work);
  return new Exercise(source, to);
}

// Classes have been handed these. Add to the list, and change nothing that is in it.
for (const [seed, n, asked, given, from, to] of [
  ["Ada Lovelace", 8, "", "r5c2", 749n, 822n],
  ["Ada Lovelace", 4, "", "r2c4", 9n, 58n],
  ["Ada Lovelace", 8, "r3c1", "r3c1", 1979n, 2054n],
  ["s1234567", 8, "", "r5c5", 2325n, 2404n],
  ["李雷", 10, "", "r10c6", 46259n, 46342n],
  ["0", 64, "", "r25c54", 805902n, 806311n],
]) {
  test(`the seed ${seed} deals what it always has for ${n} queens ${asked}`, async () => {
    assert.deepEqual(await dealt(seed, n, asked), { n, goal: "all", given, from, to });
  });
}

test("a name is one seed however it is typed", async () => {
  for (const typed of ["zoë  li", "ZOËLI", "Zoe\u0308\u00a0Li", "Ｚoë Li"])
    assert.deepEqual(await dealt(typed, 8), await dealt("Zoë Li", 8), typed);
});

test("a class with numbers in a row gets different exercises", async () => {
  const starts = new Set();
  for (let student = 1; student <= 60; student++) {
    const { given, from } = await dealt(`s${1000 + student}`, 10);
    starts.add(`${given} ${from}`);
  }
  assert.equal(starts.size, 60);
});

test("every exercise is twelve moves of textbook backtracking, at least four of each kind", async (t) => {
  for (const [n, given] of [[4], [5], [6], [8], [8, "r5c4,r3c1"], [13], [30]]) {
    for (let seed = 0; seed < 10; seed++) {
      const exercise = await begin(t, await dealt(`${seed}`, n, given));
      const moves = nextMoves(exercise.moment.snapshot, 12);
      for (const move of moves) assert.equal(exercise.answer(move, WORDS), undefined);
      assert.deepEqual([exercise.isOver, exercise.correct], [true, 12]);
      const placed = moves.filter(({ kind }) => kind === "place").length;
      assert.ok(placed >= 4 && placed <= 8, `${placed} placed`);
    }
  }
});

test("a search with too few moves is set whole", async () => {
  for (const [n, given] of [[1], [2], [3], [4, "r2c1,r4c2"]])
    assert.deepEqual(await dealt("Ada", n, given), {
      n,
      goal: "all",
      given: given ?? "",
      from: 0n,
      to: null,
    });
});

test("an exercise resumes from its progress, and from any other text in a state that it could be in", async (t) => {
  const terms = await dealt("Ada", 8);
  const stateOf = ({ correct, total, moment, progress }) => [correct, total, moment.step, progress];
  const resumed = async (progress) => {
    const exercise = await begin(t, terms);
    await exercise.resume(progress, work);
    return exercise;
  };
  const exercise = await begin(t, terms);
  const start = stateOf(exercise);
  const [given] = exercise.moment.snapshot.given;
  for (const [index, move] of nextMoves(exercise.moment.snapshot, 12).entries()) {
    for (const square of index % 3 ? [move] : [given, move]) {
      exercise.answer(square, WORDS);
      assert.deepEqual(stateOf(await resumed(exercise.progress)), stateOf(exercise));
    }
  }
  assert.equal(exercise.correct, 8);
  for (const text of ["", "{}", "-1 0 0", "2.5 0 0", "3 1"])
    assert.deepEqual(stateOf(await resumed(text)), start);
  const { correct, total } = await resumed(`${"9".repeat(400)} 99 0`);
  assert.deepEqual([correct, total], [0, 12]);
});
