/** The right programs of tests/programs, from which mutants are made. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";

const FOLDER = new URL("../../tests/programs/", import.meta.url);

export type Language = "python" | "java";

/** What a program is asked. One that only counts has the goal `all`. */
export interface Task {
  n: number;
  goal: "first" | "all";
}

/** A line for each row; a line for each board, of numbers or of pairs; or a list of lists of rows. */
export type BoardForm = "grid" | "vector" | "pairs" | "strings";

interface Entry extends Task {
  name: string;
  /** The main one comes first. */
  files: string[];
  style: string;
  /** Left out if it only counts. */
  boards?: BoardForm;
  input?: string;
  arguments?: string[];
  call?: string;
}

export interface SourceFile {
  name: string;
  text: string;
}

export interface Program extends Omit<Entry, "files"> {
  language: Language;
  files: SourceFile[];
}

const read = (path: string): string => readFileSync(new URL(path, FOLDER), "utf8").replaceAll("\r\n", "\n");

export const PROGRAMS: Program[] = (JSON.parse(read("manifest.json")) as Entry[]).map((entry) => ({
  ...entry,
  language: entry.files[0]?.endsWith(".py") ? "python" : "java",
  files: entry.files.map((path) => ({ name: basename(path), text: read(path) })),
}));
