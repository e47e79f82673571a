/** A program's state as plain JSON, for scripts. */
import type { ProgramSnapshot, ProgramValue } from "../../model/program.ts";
import type { Datum, Variables } from "./run.ts";
import { pairs, type State } from "./state.ts";

const LEFT_OUT = "…";
const DEEPEST = 12;
/** Shared lists are written out at each mention, so without this a small state could make a vast snapshot. */
const MOST_VALUES = 200_000;

class Writer {
  #room = MOST_VALUES;
  readonly #open: number[] = [];

  constructor(private readonly state: State) {}

  variables(variables: Variables): Record<string, ProgramValue> {
    return Object.fromEntries(variables.map(([name, value]) => [name, this.value(value)]));
  }

  value(value: Datum): ProgramValue {
    this.#room--;
    if (value === null || typeof value !== "object") return value;
    if (Array.isArray(value)) return this.#object(value[0]);
    if ("text" in value) return value.text + LEFT_OUT;
    if (!("number" in value)) return "char" in value ? value.char : value.other;
    const number = Number(value.number);
    // A long integer would lose digits.
    return Number.isFinite(number) && /[.e]/i.test(value.number) ? number : value.number;
  }

  #object(id: number): ProgramValue {
    if (this.#room < 0 || this.#open.length >= DEEPEST || this.#open.includes(id)) return LEFT_OUT;
    const contents = this.state.object(id);
    const rest = contents.more > 0 ? [LEFT_OUT] : [];
    const key = (value: ProgramValue): string => (typeof value === "string" ? value : JSON.stringify(value));
    this.#open.push(id);
    const written =
      contents.shape === "list" || contents.shape === "set"
        ? [...contents.items.map((item) => this.value(item)), ...rest]
        : Object.fromEntries([
            ...pairs(contents).map(([name, item]) => [key(this.value(name)), this.value(item)]),
            ...rest.map((mark) => [mark, mark]),
          ]);
    this.#open.pop();
    return written;
  }
}

function eventOf({ facts: { kind, value = null } }: State, writer: Writer): ProgramSnapshot["event"] {
  if (kind === "return" || kind === "yield") return { kind: "return", value: writer.value(value) };
  if (kind === "throw") return { kind, error: `${writer.value(value)}` };
  return { kind: kind === "resume" ? "call" : kind };
}

export function snapshotOf(state: State): ProgramSnapshot {
  const { run, step } = state;
  const writer = new Writer(state);
  const event = eventOf(state, writer);
  const globals = writer.variables(state.variables());
  const stack = state.frames.map(({ call, line }) => ({
    function: call.routine.name,
    file: run.fileOf(call),
    line,
    variables: call.routine.isTop ? globals : writer.variables(state.variables(call)),
  }));
  return {
    step,
    finished: step === run.summary.lastStep,
    event,
    file: stack[0]?.file ?? null,
    line: stack[0]?.line ?? null,
    stack: stack.reverse(),
    globals,
    output: run.output(step),
  };
}
