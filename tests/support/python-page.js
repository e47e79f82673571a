/** Pages with a PythonRunner and nothing else, in a folder that has the pack. */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { buildSync } from "esbuild";
import { pythonPack } from "../../scripts/packs/python.ts";
import { joinPython } from "../../scripts/recorders/python.ts";
import { readRecording } from "./recording.js";

const html = (head, body = '<script src="runner.js"></script>') =>
  `<!doctype html><html lang="en"><title>Host</title>${head}<body>${body}`;

export const underPolicy = (policy) =>
  html(`<meta http-equiv="Content-Security-Policy" content="${policy}">`);

/** Gives a folder, for one test file, with index.html and framed.html. */
export function pythonFolder() {
  const folder = mkdtempSync(join(tmpdir(), "backtrack-"));
  before(async () => {
    const outfile = join(folder, "runner.js");
    buildSync({ entryPoints: ["tests/fixtures/python-runner.js"], bundle: true, target: "es2022", outfile });
    const files = {
      "backtrack-python.js": await pythonPack(joinPython()),
      "index.html": html(""),
      "framed.html": html("", '<iframe sandbox="allow-scripts" src="index.html"></iframe>'),
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  });
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Gives what the runner `told`, and one of `base64`, `refusal` and `rejection`. */
export const attempt = (page, source, options = {}) =>
  page.evaluate((program) => record(program), { source, ...options });

/** Gives the recording as the naive reader has it, with the text of its streams as `out`, `err` and `in`. */
export async function record(page, source, options) {
  const { told, base64, ...failure } = await attempt(page, source, options);
  assert.deepEqual(failure, {});
  const recording = readRecording(Buffer.from(base64, "base64"));
  return { told, ...recording, ...recording.replay.streams };
}
