/** The public types of a recorded program. */

/**
 * A variable's value, as JSON. A list or a set is an array, and a dictionary or an object is an object.
 * What JSON has no form for is a string. Whatever is too big, too deep or inside itself is `"…"`.
 */
export type ProgramValue =
  null | boolean | number | string | ProgramValue[] | { [key: string]: ProgramValue };

export interface ProgramFrame {
  /** A bare name, with no class. */
  function: string;
  file: string;
  line: number;
  /** Arguments and locals. Those of a file's top level are the globals. */
  variables: Record<string, ProgramValue>;
}

/** The state of a program after one step. */
export interface ProgramSnapshot {
  /** The start is 0. */
  step: number;
  finished: boolean;
  /** A generator's frame returns when it pauses, and is called when it goes on. */
  event:
    | { kind: "start" | "call" | "line" | "end" }
    | { kind: "return"; value: ProgramValue }
    | { kind: "throw"; error: string };
  /** Of the line that has just run. At the start and the end there is none. */
  file: string | null;
  line: number | null;
  /** Innermost last. */
  stack: ProgramFrame[];
  /** Globals, or static fields. */
  globals: Record<string, ProgramValue>;
  /** Exactly what has gone to standard output so far. */
  output: string;
}
