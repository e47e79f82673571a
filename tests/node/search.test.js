import assert from "node:assert/strict";
import { test } from "node:test";
import { createSearch } from "../../dist/index.js";

const aborted = { name: "AbortError" };

test("by default it searches for the first solution of 8 queens", async () => {
  const search = await createSearch();
  assert.equal(search.back().step, 0n);
  const end = await search.seek("end");
  assert.deepEqual(end.counters, {
    nodes: 114n,
    tests: 876n,
    placements: 113n,
    removals: 105n,
    candidates: 1n,
    solutions: 1n,
  });
  assert.deepEqual(
    end.queens.map(({ row }) => row),
    [1, 5, 8, 6, 3, 7, 2, 4],
  );
  assert.deepEqual(search.forward(), end);
});

test("a count goes in as a bigint, a number or a string, and comes out of JSON as a string", async () => {
  const search = await createSearch({ goal: "all" });
  for (const solution of [50n, 50, "50"]) {
    await search.seek("start");
    const { step, counters, event } = JSON.parse(JSON.stringify(await search.seek({ solution })));
    assert.deepEqual([step, counters.solutions, event], ["12599", "50", { kind: "solution" }]);
  }
  assert.equal((await search.seek({ node: 114 })).event.kind, "enter");
  assert.equal((await search.seek({ candidate: 1 })).counters.nodes, 114n);
});

test("a seek that is past the end or malformed says so and moves nothing", async () => {
  const search = await createSearch({ goal: "all" });
  await search.seek({ step: 7 });
  const targets = [
    { step: 24039 },
    { solution: 93 },
    { node: 0 },
    { step: -1 },
    { step: 1.5 },
    { step: 2 ** 60 },
    { step: "" },
  ];
  for (const target of [
    ...targets,
    { step: 10n ** 60n },
    { setp: 1 },
    { step: 1, node: 1 },
    {},
    "middle",
    5,
    null,
    undefined,
  ]) {
    await assert.rejects(search.seek(target), RangeError);
    assert.equal(search.snapshot().step, 7n);
  }
});

test("a signal, a newer seek, a step or dispose aborts a seek, short or long", async () => {
  for (const n of [8, 40]) {
    const search = await createSearch({ n });
    const controller = new AbortController();
    const interruptions = [
      () => controller.abort(),
      () => search.seek({ step: 5 }),
      search.forward,
      search.back,
    ];
    for (const [index, interrupt] of interruptions.entries()) {
      const seeking = assert.rejects(
        search.seek("end", { signal: index === 0 ? controller.signal : undefined }),
        aborted,
      );
      await interrupt();
      await seeking;
      assert.equal(search.snapshot().step, [0n, 5n, 6n, 5n][index]);
    }
    await assert.rejects(search.seek("end", { signal: controller.signal }), aborted);
    const last = search.seek("end");
    search.dispose();
    await assert.rejects(last, aborted);
    assert.throws(search.forward, /disposed/);
    search.dispose();
  }
});

test("a long seek reports growing progress and lets timers run", async () => {
  const search = await createSearch({ n: 40 });
  const controller = new AbortController();
  const steps = [];
  const onProgress = ({ step }) => steps.push(step) === 30 && setTimeout(() => controller.abort());
  await assert.rejects(search.seek("end", { signal: controller.signal, onProgress }), aborted);
  assert.ok(steps.every((step, index) => index === 0 || step > steps[index - 1]));
});

test("a bad option is named, with what it accepts", async () => {
  for (const n of [0, -1, 8.5, "abc", 65, 1e9, Number.NaN, 2 ** 32 + 3, null]) {
    await assert.rejects(createSearch({ n }), /n must be a whole number from 1 to 64/);
  }
  await assert.rejects(createSearch({ goal: "some" }), /goal must be one of first, all/);
  await assert.rejects(createSearch({ strategy: "magic" }), /strategy must be one of .*backtracking/);
  await assert.rejects(createSearch({ size: 8 }), /“size” is not an option/);
  await assert.rejects(createSearch(8), /must be an object/);
  await assert.rejects((await createSearch()).seek("end", { singal: null }), /“singal” is not an option/);
});
