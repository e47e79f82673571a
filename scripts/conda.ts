import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { TOOL_CACHE } from "./cache.ts";
import { attempt, prependToPath, which } from "./shell.ts";

export const findConda = (): string | undefined => which("micromamba", "mamba", "conda");

export const isFromCondaForge = (name: string, program: string): boolean =>
  existsSync(join(TOOL_CACHE, name, "bin", program));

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
