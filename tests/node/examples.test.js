import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { examplePrograms, recordAfresh } from "../../scripts/examples.ts";
import { needing } from "../support/programs.js";
import { compileInto } from "./record-java/support.js";

let classes;
after(() => classes && rmSync(classes, { recursive: true }));

function compiledRecorder() {
  if (classes) return classes;
  classes = mkdtempSync(join(tmpdir(), "backtrack-"));
  compileInto(classes, ["dist/Record.java"]);
  return classes;
}

const RECORDERS = {
  python: () => ["python3", "dist/record.py"],
  java: () => ["java", "-XX:TieredStopAtLevel=1", "-cp", compiledRecorder(), "Record"],
};

for (const example of examplePrograms()) {
  test(
    `${example.key} is recorded as it is now; if not, run npm run examples`,
    needing(example.language),
    () => {
      assert.equal(
        recordAfresh(example, RECORDERS[example.language]()),
        readFileSync(example.recording, "utf8"),
      );
    },
  );
}

test("no recording is left without its program", () => {
  assert.equal(readdirSync("programs/examples/recordings").length, examplePrograms().length);
});
