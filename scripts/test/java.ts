/** Checks the Java that is written here, with every warning that javac has. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { run, which } from "../shell.ts";
import { ensureCompilersInCi } from "../system.ts";

const FOLDERS = ["recorders/java", "programs/examples/java", "tests/node/record-java/programs"];
const FLAGS = ["-Xlint", "-Werror", "--release", "17", "-encoding", "UTF-8", "-d", "target/java-lint"];

export const javaFilesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".java"))
    .map((name) => join(folder, name));

export function lintJava(): void {
  ensureCompilersInCi();
  if (which("javac")) run("javac", [...FLAGS, ...FOLDERS.flatMap(javaFilesIn)]);
  else console.error("\nSkipped Java's checks: javac is not installed.");
}
