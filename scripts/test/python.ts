/** Checks the Python that is written here, with tools that are installed into the tool cache once. */
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { TOOL_CACHE } from "../cache.ts";
import { fromCondaForge } from "../conda.ts";
import { attempt, IS_CI, run } from "../shell.ts";

// Later versions of mypy cannot check code for Python 3.9.
const LINTERS = ["ruff==0.16.9", "mypy==1.19.1"];
const LINTERS_NAME = LINTERS.join("-").replaceAll("==", "-");
const RECORDER = "recorders/python";

const linter = (name: string): string => join(TOOL_CACHE, LINTERS_NAME, "bin", name);

function installWithPip(): boolean {
  const folder = join(TOOL_CACHE, LINTERS_NAME);
  const install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...LINTERS];
  if (attempt("python3", ["-m", "venv", folder]) && attempt(linter("python"), install, { seconds: 600 })) {
    return true;
  }
  rmSync(folder, { recursive: true, force: true });
  return false;
}

/** The path of a program from conda-forge. PATH is left alone, so `python3` is still the user's own. */
function besidePath(name: string, program: string, packages: string[]): string | undefined {
  const path = process.env.PATH;
  const isInstalled = fromCondaForge(name, program, packages);
  process.env.PATH = path;
  return isInstalled ? join(TOOL_CACHE, name, "bin", program) : undefined;
}

/** The path of that version of Python, with NumPy, if it can be had. */
export const pythonFromCondaForge = (version: string): string | undefined =>
  besidePath(`python-${version}-numpy`, "python3", [`python=${version}`, "numpy"]);

/** Gives whether ruff and mypy can be run. */
function ensureLinters(): boolean {
  const areThere = ["ruff", "mypy"].map(linter).every(existsSync);
  if (areThere || installWithPip() || besidePath(LINTERS_NAME, "mypy", LINTERS)) return true;
  if (IS_CI) throw new Error("CI needs Python with venv and pip, or micromamba, to install ruff and mypy.");
  console.error("\nSkipped Python's checks: ruff and mypy need Python with venv and pip, or micromamba.");
  return false;
}

/** ruff.toml says which files are checked, and how strictly. */
export function lintPython(): void {
  if (!ensureLinters()) return;
  run(linter("ruff"), ["check", "--no-cache"]);
  run(linter("ruff"), ["format", "--no-cache", "--check"]);
  run(linter("mypy"), ["--strict", "--python-version=3.9", "--cache-dir=target/mypy", RECORDER]);
}

export function formatPython(): void {
  if (ensureLinters()) run(linter("ruff"), ["format", "--no-cache"]);
}
