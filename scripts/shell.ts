import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

interface RunOptions {
  env?: Record<string, string>;
  seconds?: number;
}

/** Runs a program with its output shown, and says whether it succeeded in time. */
export function attempt(program: string, args: string[], { env, seconds = 3600 }: RunOptions = {}): boolean {
  console.error(`\n$ ${program} ${args.join(" ")}`);
  const result = spawnSync(program, args, {
    stdio: ["ignore", "inherit", "inherit"],
    env: { ...process.env, ...env },
    timeout: seconds * 1000,
    killSignal: "SIGKILL",
  });
  return result.status === 0;
}

export function run(program: string, args: string[], options?: RunOptions): void {
  if (!attempt(program, args, options)) throw new Error(`Failed: ${program} ${args.join(" ")}`);
}

/** Runs a command of an installed npm package. */
export function runPackage(script: string, args: string[]): void {
  run(process.execPath, [join("node_modules", script), ...args]);
}

/** What a program prints, or nothing if it is missing, fails or hangs. */
export function output(program: string, args: string[]): string {
  const result = spawnSync(program, args, { encoding: "utf8", timeout: 20_000 });
  return result.status === 0 ? result.stdout.trim() : "";
}

/** The path of the first of these programs that is on PATH. */
export function which(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return programs
    .flatMap((program) =>
      folders.flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)]),
    )
    .find((path) => existsSync(path));
}

export function prependToPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/** The parts named on the command line, or all of them. */
export function chosen<T>(parts: Record<string, T>): T[] {
  const asked = process.argv.slice(3);
  return (asked.length > 0 ? asked : Object.keys(parts)).map((name) => {
    const part = parts[name];
    if (!part) throw new Error(`"${name}" is not one of ${Object.keys(parts).join(", ")}.`);
    return part;
  });
}
