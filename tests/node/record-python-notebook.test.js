/** `show`, which records a call of a function from a notebook's cell. */
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { describe, test } from "node:test";
import { runInNewContext } from "node:vm";
import { needing } from "../support/programs.js";
import { readRecording, snapshotsOf } from "../support/recording.js";
import { Desk } from "./record-python/support.js";

const KERNEL = resolve("tests/node/record-python/kernel.py");
const SAFE = `def safe(cols, col):
    return all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols))`;
const SOLVE = `print("defined")
def solve(n, cols=(), *, mark="Q"):
    global tries
    tries += 1
    if len(cols) == n:
        found.append(cols)
        print(mark, cols)
    for col in range(n):
        if safe(cols, col):
            solve(n, (*cols, col), mark=mark)
    return len(found)`;
const QUEENS = [SAFE, "unrelated = lambda: 'private'", SOLVE, "found, tries = [], 0"];

const runCells = (t, cells, files) =>
  new Desk(t, files).run([KERNEL], JSON.stringify(["from record import show", ...cells]));

async function shown(t, cells, files) {
  const { output, errors, code } = await runCells(t, cells, files);
  assert.equal(code, 0, errors);
  const [, data] = output.match(/<backtrack-player mode="program" src="data:application\/gzip;base64,(.*?)"/);
  const bytes = Buffer.from(data, "base64");
  return { output, errors, bytes, ...readRecording(bytes) };
}

const namesCalled = ({ replay }) => replay.functions.map(({ name }) => name);

describe("show", { concurrency: 2, ...needing("python") }, () => {
  test("records a call across cells, with its keywords and the notebook's globals", async (t) => {
    const { output, header, ending, replay, bytes } = await shown(t, [...QUEENS, "show(solve, 4, mark='X')"]);
    const printed = "X (1, 3, 0, 2)\nX (2, 0, 3, 1)\n";
    assert.ok(output.startsWith(`defined\n${printed}<`), "no cell runs twice");
    assert.deepEqual(
      header.files.map(({ text }) => text),
      [`${SOLVE}\n`, `${SAFE}\n`],
    );
    assert.deepEqual([header.call, ending.result, replay.streams.out], ["solve(4, mark='X')", 2, printed]);
    const states = snapshotsOf(bytes).map(({ globals: { found, tries } }) => [found.length, tries]);
    assert.deepEqual(
      [states[0], states.at(-1)],
      [
        [0, 0],
        [2, 17],
      ],
    );
  });

  test("leaves the functions as they were, and can be called again", async (t) => {
    const first = "code = solve.__code__\nassert show(solve, 4).result == 2 and solve.__code__ is code";
    const { ending } = await shown(t, [...QUEENS, first, "show(solve, n=5)"]);
    assert.equal(ending.result, 12);
  });

  test("follows methods, decorators, closures and lambdas that exist already", async (t) => {
    const cells = [
      "from functools import cache, partial\n@cache\ndef ways(k): return k < 2 or ways(k - 1) + ways(k - 2)",
      "def adder(by):\n  def add(k): return k + by\n  return add\nsteps = [adder(1), lambda k: -k, lambda k: 3 * k]",
      "class Base:\n  def count(self, k): return [step(ways(k)) for step in steps]",
      "class Solution(Base):\n  def solve(self, k): return super().count(k)",
    ];
    const recording = await shown(t, [...cells, "show(partial(Solution().solve), 4)"]);
    assert.deepEqual(namesCalled(recording), ["solve", "count", "ways", "add", "<lambda>", "<lambda>"]);
    assert.deepEqual(recording.replay.plain(recording.ending.result), [6, -5, 15]);
  });

  test("runs a generator to its end", async (t) => {
    const { replay, ending } = await shown(t, ["def up(k):\n  yield from range(k)", "show(up, 3)"]);
    assert.deepEqual(replay.plain(ending.result), [0, 1, 2]);
  });

  test("records a function from a file beside the notebook", async (t) => {
    const files = { "puzzle.py": "def down(k):\n  return k and down(k - 1)" };
    const { header, steps } = await shown(t, ["from puzzle import down", "show(down, 2)"], files);
    assert.equal(header.files[0].name, "puzzle.py");
    assert.equal(steps.filter(([kind]) => kind === "call").length, 3);
  });

  test("a crash is played, and is named", async (t) => {
    const { ending, errors } = await shown(t, ["def f(row):\n  row.pop()\n  f(row)", "show(f, [1])"]);
    assert.deepEqual([ending.end, ending.error.line], ["error", 2]);
    assert.match(errors, /f\(\[1\]\) raised IndexError/);
  });

  for (const [cell, message] of [
    ["show(solve(4))", /show\(solve, 4\), not show\(solve\(4\)\)/],
    ["show(solve)", /missing 1 required positional argument/],
    ["show(len, [])", /cannot find the source of len/],
  ]) {
    test(`${cell} says what is wrong`, async (t) => {
      assert.match((await runCells(t, [...QUEENS, cell])).errors, message);
    });
  }

  for (const folder of ["", "player/"]) {
    test(`the output carries the scripts from ./${folder}, whatever they hold`, async (t) => {
      const files = {
        [`${folder}backtrack-player.js`]: "ran.push('</SCRIPT><!--')",
        [`${folder}backtrack-programs.js`]: "ran.push('pack')",
      };
      const { output } = await shown(t, ["f = lambda: 1", "show(f)"], files);
      const ran = [];
      for (const [, script] of output.matchAll(/<script>(.*?)<\/script/gis)) runInNewContext(script, { ran });
      assert.deepEqual(ran, ["pack", "</SCRIPT><!--"]);
    });
  }

  test("without them, it names them and offers the recording", async (t) => {
    const { output } = await shown(t, ["f = lambda: 1", "show(f)"]);
    assert.match(output, /copy backtrack-programs\.js and backtrack-player\.js .*<a download/);
  });
});
