/** Holds a recording to what oracle.py saw of the unrecorded run. */
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { readRecording } from "../../support/recording.js";

const KINDS = { resume: "call", yield: "return", throw: "return" };

/** Compares one state. Two names must be one object in both, or in neither. */
class Comparison {
  #ids = new Map();
  #addresses = new Map();

  constructor(replay) {
    this.replay = replay;
  }

  #isSameObject(address, id) {
    if (address === null) return true;
    if (!this.#ids.has(address)) this.#ids.set(address, id);
    if (!this.#addresses.has(id)) this.#addresses.set(id, address);
    return this.#ids.get(address) === id && this.#addresses.get(id) === address;
  }

  isSame(seen, value) {
    if (seen?.other) return value?.other !== undefined;
    if (!seen?.shape) return isDeepStrictEqual(seen, value);
    const object = Array.isArray(value) && this.replay.objects[value[0]];
    if (object?.shape !== seen.shape || object.items.length !== seen.items.length) return false;
    if (!this.#isSameObject(seen.id, value[0])) return false;
    if (seen.shape !== "set") return seen.items.every((item, i) => this.isSame(item, object.items[i]));
    return seen.items.every((item) =>
      object.items.some((it) => new Comparison(this.replay).isSame(item, it)),
    );
  }

  /** The name of a variable that differs. Imports and functions need not be shown, nor do classes' data. */
  differing({ values, optional }, variables, areGlobal) {
    const isExtra = (name) => !Object.hasOwn(values, name) && !optional.includes(name) && !name.includes(".");
    const isWrong = (name) =>
      variables.has(name)
        ? !this.isSame(values[name], variables.get(name))
        : !(areGlobal && values[name]?.other);
    return Object.keys(values).find(isWrong) ?? [...variables.keys()].find(isExtra);
  }

  /** What differs, if anything does. */
  difference(seen) {
    const { stack, globals, streams, event } = this.replay;
    const names = stack.map((frame) => frame.function.name).join();
    if (names !== seen.stack.map((frame) => frame.function).join()) return `the stack, ${names}`;
    if (streams.out !== seen.output) return "the output";
    if ("value" in seen && event.kind !== "throw" && !this.isSame(seen.value, event.value))
      return "the result";
    const inFrames = stack.map((frame, depth) => this.differing(seen.stack[depth], frame.variables, false));
    return inFrames.find(Boolean) ?? this.differing(seen.globals, globals, true);
  }
}

/**
 * Calls and returns must match one for one. Each statement that was seen to finish must have a step, in
 * order, with its line and the same state. There are more steps than those, such as the ones before calls.
 */
export function assertAgrees(bytes, events) {
  let [next, step, nearest] = [0, 0, "it has no step"];
  const describe = () => `step ${step}, ${events[next]?.kind} at line ${events[next]?.line}`;
  readRecording(bytes, (replay) => {
    step++;
    const [seen, kind] = [events[next], KINDS[replay.event.kind] ?? replay.event.kind];
    if (kind === "line" && (seen.kind !== "line" || seen.line !== replay.event.line)) return;
    assert.equal(kind, seen.kind, `${describe()}: ${nearest}`);
    const difference = new Comparison(replay).difference(seen);
    nearest = difference ? `${difference} differs` : "it has no step";
    if (!difference) next++;
    else if (kind !== "line") assert.fail(`${describe()} of line ${replay.event.line}: ${nearest}`);
  });
  assert.equal(next, events.length, "the recording ends early");
}
