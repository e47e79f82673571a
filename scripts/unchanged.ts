import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const STAMPS = "target/stamps";

function filesAt(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

function digest(paths: string[]): string {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesAt)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

/** Skips a step whose inputs are as they were when it last began, and whose output is as it left it. */
export async function unlessUnchanged(
  inputs: string[],
  output: string,
  step: () => Promise<void>,
): Promise<void> {
  const stamp = join(STAMPS, output);
  const before = digest(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === before + digest([output])) return;
  await step();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, before + digest([output]));
}
