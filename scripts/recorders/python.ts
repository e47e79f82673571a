/** Joins the modules of the Python recorder into the one file that people download. */
import { readFileSync } from "node:fs";

const FOLDER = new URL("../../recorders/python/", import.meta.url);
const IMPORT = /^(?:import (\S+)|from (\S+) import (?:\(([^)]*)\)|(.*)))\n/gm;
const DOCSTRING = /^"""([\s\S]*?)"""\n/;
const DEFINITION = /^(?:(?:def|class) (\w+)|(\w+)(?::.*)? = )/gm;

const read = (name: string): string =>
  readFileSync(new URL(`${name}.py`, FOLDER), "utf8").replaceAll("\r\n", "\n");

class Joiner {
  readonly sections: string[] = [];
  readonly #modules = new Set<string>();
  readonly #names = new Map<string, Set<string>>();
  readonly #added = new Set<string>();
  readonly #definers = new Map<string, string>();

  /** Adds a module, after those of the recorder's own that it imports. */
  add(name: string): void {
    if (this.#added.has(name)) return;
    this.#added.add(name);
    const source = read(name);
    for (const [, whole, from = "", listed, inline] of source.matchAll(IMPORT)) {
      if (whole) this.#modules.add(whole);
      else if (from.startsWith(".")) this.add(from.slice(1));
      else {
        const names = (listed ?? inline ?? "").match(/\w+/g) ?? [];
        this.#names.set(from, new Set([...(this.#names.get(from) ?? []), ...names]));
      }
    }
    const body = source.replace(DOCSTRING, "").replace(IMPORT, "").trim();
    for (const [, callable, constant = ""] of body.matchAll(DEFINITION))
      this.#define(callable ?? constant, name);
    const about = (source.match(DOCSTRING)?.[1] ?? "").trim().split("\n");
    const heading = [`==== ${name} ====`, ...about].map((line) => `# ${line}`.trimEnd());
    this.sections.push(`${heading.join("\n")}\n\n\n${body}`);
  }

  #define(name: string, module: string): void {
    const other = this.#definers.get(name);
    if (other) throw new Error(`${other}.py and ${module}.py both define ${name}, and so cannot be joined.`);
    this.#definers.set(name, module);
  }

  imports(): string {
    const [future, ...others] = [...this.#names.keys()]
      .sort()
      .map((from) => `from ${from} import ${[...(this.#names.get(from) ?? [])].sort().join(", ")}`);
    const modules = [...this.#modules].sort().map((module) => `import ${module}`);
    return [future, "", ...modules, ...others].join("\n");
  }
}

/** The text of `record.py`. */
export function joinPython(): string {
  const joiner = new Joiner();
  // The command runs as it is read, so it comes last.
  for (const entry of ["notebook", "command"]) joiner.add(entry);
  const top = `#!/usr/bin/env python3\n${read("__init__")}\n${joiner.imports()}`;
  return `${[top, ...joiner.sections].join("\n\n\n")}\n`;
}
