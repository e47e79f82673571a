/** Holds a recording to what the program itself saw, and printed with See.java. */
import assert from "node:assert/strict";
import { readRecording } from "../../support/recording.js";

const pairsOf = (items) => items.flatMap((item, i) => (i % 2 ? [] : [[item, items[i + 1]]]));

/** A recorded value, as Java would print it. */
function printed(value, objects) {
  if (!Array.isArray(value)) return String(value?.char ?? value?.number ?? value?.other ?? value);
  const { shape, type, items } = objects[value[0]];
  const texts = items.map((item) => printed(item, objects));
  if (shape === "list" || shape === "set") return `[${texts.join(", ")}]`;
  const entries = pairsOf(texts).map((pair) => pair.join("="));
  return shape === "map" ? `{${entries.join(", ")}}` : `${type}[${entries.join(", ")}]`;
}

/** `path` is a variable of the frame or a static field, and then any fields within it. */
function lookUp(path, frame, { globals, objects }) {
  const [name, ...fields] = path.split(".");
  const start = frame.variables.has(name) ? frame.variables.get(name) : globals.get(name);
  return fields.reduce((value, field) => new Map(pairsOf(objects[value[0]].items)).get(field), start);
}

export function assertSeesTheSame(bytes, output) {
  const recorded = [];
  readRecording(bytes, (replay) => {
    const [caller, callee] = replay.stack.slice(-2);
    if (replay.event.kind !== "call" || callee?.function.name !== "see") return;
    const path = callee.variables.get("name");
    const source = replay.files[caller.function.file].text.split("\n")[caller.line - 1];
    assert.ok(source.includes(`see("${path}"`), `line ${caller.line} does not show ${path}`);
    recorded.push(`${path} = ${printed(lookUp(path, caller, replay), replay.objects)}`);
  });
  assert.ok(recorded.length > 0);
  assert.deepEqual(recorded, output.match(/^[\w.]+ = .*/gm));
}
