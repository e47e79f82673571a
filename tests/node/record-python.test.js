/** Holds the recorder to unrecorded runs, on each version of Python. One file, so that each is installed once. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { describe, test } from "node:test";
import { pythonFromCondaForge } from "../../scripts/test/python.ts";
import { needing } from "../support/programs.js";
import { assertAgrees } from "./record-python/agreement.js";
import { ALIKE } from "./record-python/likeness.js";
import { Desk, defaultPython } from "./record-python/support.js";

const programsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".py"))
    .map((name) => resolve(folder, name));
const PROGRAMS = ["tests/node/record-python/programs", "programs/examples/python"].flatMap(programsIn);

async function holdToOracle(t, python) {
  const desk = new Desk(t, python);
  const hasNumPy = (await desk.run(["-c", "import numpy"])).code === 0;
  const paths = PROGRAMS.filter((path) => hasNumPy || !path.endsWith("arrays.py"));
  const jobs = JSON.stringify(paths.map((path) => ({ path, input: "4\n" })));
  const run = await desk.run([resolve("tests/node/record-python/oracle.py"), desk.folder], jobs);
  assert.deepEqual(run, { output: "", errors: "", code: 0 });
  for (const name of paths.map((path) => basename(path))) {
    await t.test(name, () => {
      const { events, output, recorded } = JSON.parse(desk.read(`${name}.json`));
      assert.deepEqual(recorded, { code: 0, output });
      assertAgrees(desk.read(`${name}.recording`), events);
    });
  }
}

async function holdToPlainRun(t, python, { files, args = [], input, loosely, ...expected }) {
  const desk = new Desk(t, python, files);
  const plain = await desk.run(["main.py", ...args], input);
  const { run, ending, replay } = await desk.record({ args, input });
  if (loosely) assert.ok(Math.abs(run.output.split("\n").length - plain.output.split("\n").length) < 5);
  else assert.deepEqual(run, plain);
  assert.equal(run.code, plain.code);
  assert.equal(replay.streams.out, run.output);
  const { end, code, error, cause, cut } = ending;
  const absent = { type: undefined, line: undefined, cause: undefined, cut: undefined };
  assert.deepEqual(
    { end, code, type: error?.type, line: error?.line, cause, cut },
    { ...absent, ...expected },
  );
}

function suite(python) {
  test("the state at each step is what a tracer sees", (t) => holdToOracle(t, python));
  for (const [name, program] of Object.entries(ALIKE)) {
    test(`as unrecorded: ${name}`, (t) => holdToPlainRun(t, python, program));
  }
}

const [oldest, newest] = ["3.9", "3.14"].map(pythonFromCondaForge);
const inParallel = { concurrency: 2 };
const unless = (python) => ({ ...inParallel, skip: !python && "conda-forge's Python cannot be had" });

describe("the installed Python", { ...inParallel, ...needing("python") }, () => suite(defaultPython()));
describe("Python 3.9", unless(oldest), () => suite(oldest));
describe("Python 3.14", unless(newest), () => suite(newest));
