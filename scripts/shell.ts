import { type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const IS_CI = !["", "0", "false"].includes(process.env.CI ?? "");

interface RunOptions {
  env?: Record<string, string>;
  seconds?: number;
}

/** Prints a command, and gives the options to start it with. */
function announce(program: string, args: string[], { env, seconds = 3600 }: RunOptions = {}): SpawnOptions {
  console.error(`\n$ ${program} ${args.join(" ")}`);
  return {
    stdio: ["ignore", "inherit", "inherit"],
    env: { ...process.env, ...env },
    timeout: seconds * 1000,
    killSignal: "SIGKILL",
  };
}

const failure = (program: string, args: string[]): Error => new Error(`Failed: ${program} ${args.join(" ")}`);

/** Runs a program with its output shown, and says whether it succeeded in time. */
export function attempt(program: string, args: string[], options?: RunOptions): boolean {
  return spawnSync(program, args, announce(program, args, options)).status === 0;
}

export function run(program: string, args: string[], options?: RunOptions): void {
  if (!attempt(program, args, options)) throw failure(program, args);
}

/** Like `run`, but other work can go on meanwhile. Gives the standard output, as well as showing it. */
export async function start(program: string, args: string[], options?: RunOptions): Promise<string> {
  const child = spawn(program, args, {
    ...announce(program, args, options),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const stop = (): boolean => child.kill();
  process.once("exit", stop);
  let printed = "";
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    printed += text;
    process.stdout.write(text);
  });
  const [status] = await once(child, "close");
  process.off("exit", stop);
  if (status !== 0) throw failure(program, args);
  return printed;
}

/** Runs a command of an installed npm package. */
export function runPackage(script: string, args: string[]): void {
  run(process.execPath, [join("node_modules", script), ...args]);
}

/** What a program prints, or nothing if it is missing, fails or hangs. */
export function output(program: string, args: string[], seconds = 20): string {
  const result = spawnSync(program, args, { encoding: "utf8", timeout: seconds * 1000 });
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
