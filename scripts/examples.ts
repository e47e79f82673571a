/** The example programs, and their recordings. These are kept unpacked, so that a change to one can be read. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { gunzipSync } from "node:zlib";

const FOLDER = "programs/examples";
const EXTENSIONS = { python: ".py", java: ".java" };

export interface ExampleProgram {
  /** Such as `java/dice-sums`. */
  key: string;
  language: keyof typeof EXTENSIONS;
  source: string;
  recording: string;
}

export function examplePrograms(): ExampleProgram[] {
  return (["python", "java"] as const).flatMap((language) =>
    readdirSync(join(FOLDER, language))
      .filter((file) => file.endsWith(EXTENSIONS[language]))
      .map((file) => {
        const name = parse(file)
          .name.replace(/\B[A-Z]/g, "-$&")
          .toLowerCase();
        const recording = join(FOLDER, "recordings", `${name}.${language}.recording`);
        return { key: `${language}/${name}`, language, source: join(FOLDER, language, file), recording };
      }),
  );
}

/** The text of a fresh recording. `recorder` is the command that comes before the recorder's own arguments. */
export function recordAfresh({ source }: ExampleProgram, [command = "", ...recorder]: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), "example-"));
  try {
    const output = join(folder, "run.recording");
    const { status, stderr, error } = spawnSync(command, [...recorder, "--output", output, source], {
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(`${source} could not be recorded: ${error ?? stderr}`);
    return gunzipSync(readFileSync(output)).toString();
  } finally {
    rmSync(folder, { recursive: true });
  }
}
