import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { TOOL_CACHE } from "./cache.ts";
import { attempt, prependToPath, which } from "./shell.ts";

export const findConda = (): string | undefined => which("micromamba", "mamba", "conda");

export const isFromCondaForge = (name: string, program: string): boolean =>
  existsSync(join(TOOL_CACHE, name, "bin", program));

/** Takes on the variables that a package sets when its environment is activated. Quarto cannot start without them. */
export function activate(name: string): void {
  const script =
    'for each in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do [ -f "$each" ] && . "$each"; done; env -0';
  const env = { ...process.env, CONDA_PREFIX: join(TOOL_CACHE, name) };
  for (const line of execFileSync("bash", ["-c", script], { env, encoding: "utf8" }).split("\0")) {
    const [, variable, value] = line.match(/^(\w+)=(.*)$/s) ?? [];
    if (variable) process.env[variable] = value;
  }
}

/** Puts conda-forge packages on PATH, installing them once. Says whether it could. */
export function fromCondaForge(name: string, program: string, packages: string[]): boolean {
  const prefix = join(TOOL_CACHE, name);
  if (!isFromCondaForge(name, program)) {
    const conda = findConda();
    if (!conda) return false;
    // Conda refuses a folder that a failed installation has left.
    const clear = (): void => rmSync(prefix, { recursive: true, force: true });
    const args = ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge"];
    clear();
    if (!attempt(conda, [...args, ...packages], { seconds: 900 })) {
      clear();
      return false;
    }
  }
  prependToPath(join(prefix, "bin"));
  return true;
}
