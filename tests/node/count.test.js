import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { count, createSearch, solve } from "../../dist/index.js";

const published = JSON.parse(readFileSync("tests/data/published.json", "utf8"));

test("wasm counts the published totals and families", async () => {
  for (let n = 1; n <= 15; n++) {
    const expected = { total: published.solutions.values[n], fundamental: published.fundamental.values[n] };
    assert.equal(JSON.stringify(await count(n)), JSON.stringify(expected));
  }
});

test("wasm's 32-bit lanes size a tree exactly", async () => {
  for (const n of [20, 30]) {
    const { counters } = await (await createSearch({ n })).seek("end");
    assert.equal(`${counters.tests}`, published.testsToFirst.values[n]);
  }
});

test("even the largest count lets timers run, and can be cancelled", async () => {
  await assert.rejects(count(22, { signal: AbortSignal.timeout(200) }), { name: "AbortError" });
});

test("progress rises to 1 and the time left falls to 0", async () => {
  const reports = [];
  await count(15, { workers: 2, onProgress: (progress) => reports.push(progress) });
  assert.ok(
    reports.length > 2 &&
      reports.every(({ fraction }, index) => fraction > (reports[index - 1]?.fraction ?? 0)),
  );
  assert.deepEqual(reports.at(-1), { fraction: 1, secondsLeft: 0 });
});

test("a million queens are placed with none attacking", async () => {
  const { rows, method } = await solve(1_000_000);
  const lines = [(row) => row, (row, col) => row + col, (row, col) => row - col];
  assert.deepEqual(
    [method, ...lines.map((line) => new Set(rows.map(line)).size)],
    ["construction", 1e6, 1e6, 1e6],
  );
});

test("bad arguments are named", async () => {
  for (const n of [0, -1, 8.5, "abc", 1e9, undefined]) {
    await assert.rejects(count(n), /from 1 to 22 for count/);
    await assert.rejects(solve(n), /from 1 to 1000000 for solve/);
  }
  await assert.rejects(count(8, { workers: -1 }), /workers must be/);
  await assert.rejects(count(8, { threads: 1 }), /“threads” is not an option/);
});
