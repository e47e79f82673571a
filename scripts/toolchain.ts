/** Finds or installs the Rust tools: what is already there, then rustup, then conda-forge. */
import { existsSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, output, prependToPath, run, which } from "./shell.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const CARGO_FUZZ = "0.13.1";
const WASM_PACK = "0.14.0";

/** Outside the checkout, so that a fresh clone does not compile the tools again. */
export const TOOL_CACHE =
  process.env.BACKTRACK_TOOLS ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "backtrack-player");

function fromManifest(pattern: RegExp): string {
  const value = readFileSync("Cargo.toml", "utf8").match(pattern)?.[1];
  if (!value) throw new Error(`Cargo.toml has no line that matches ${pattern}.`);
  return value;
}

const LEAST_RUST = fromManifest(/^rust-version = "(.+)"/m);

function isRustRecent(): boolean {
  const version = output("rustc", ["--version"]).split(" ")[1] ?? "0";
  return version.localeCompare(LEAST_RUST, "en", { numeric: true }) >= 0;
}

function canBuildWasm(): boolean {
  return isRustRecent() && existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]));
}

const findConda = (): string | undefined => which("micromamba", "mamba", "conda");

/** Puts conda-forge packages on PATH, installing them once. Says whether it could. */
export function fromCondaForge(name: string, program: string, packages: string[]): boolean {
  const prefix = join(TOOL_CACHE, name);
  if (!existsSync(join(prefix, "bin", program))) {
    const conda = findConda();
    const args = ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge"];
    if (!conda || !attempt(conda, [...args, ...packages], { seconds: 900 })) {
      rmSync(prefix, { recursive: true, force: true });
      return false;
    }
  }
  prependToPath(join(prefix, "bin"));
  return true;
}

function ensureRust(): void {
  if (canBuildWasm()) return;
  const condaName = `rust-${CONDA_RUST}`;
  if (!existsSync(join(TOOL_CACHE, condaName)) && which("rustup") && isRustRecent()) {
    // Without a route to its server rustup waits for ever; wait less where there is another way.
    attempt("rustup", ["target", "add", WASM_TARGET], { seconds: findConda() ? 30 : 300 });
    if (canBuildWasm()) return;
  }
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`, `wasm-pack=${WASM_PACK}`];
  if (fromCondaForge(condaName, "rustc", packages) && canBuildWasm()) return;
  throw new Error(
    `This needs Rust ${LEAST_RUST} or later with the ${WASM_TARGET} target. Install rustup and run ` +
      `"rustup update" and "rustup target add ${WASM_TARGET}", or install micromamba; then try again.`,
  );
}

function ensureCargoTool(
  program: string,
  crate: string,
  version: string,
  isFit: (found: string) => boolean,
): void {
  const root = join(TOOL_CACHE, `${program}-${version}`);
  prependToPath(join(root, "bin"));
  if (isFit(output(program, ["--version"]))) return;
  console.error(`\nCompiling ${crate}. This takes a few minutes, once.`);
  // These tools do little work, so a quick compile matters more than a quick binary.
  const env = { CARGO_PROFILE_RELEASE_OPT_LEVEL: "1" };
  run("cargo", ["install", crate, "--version", version, "--root", root, "--force"], { env });
}

export function ensureBuildTools(): void {
  ensureRust();
  const version = fromManifest(/^wasm-bindgen = "=(.+)"/m);
  ensureCargoTool("wasm-bindgen", "wasm-bindgen-cli", version, (found) => found.endsWith(` ${version}`));
}

export function ensureFuzzer(): void {
  ensureRust();
  ensureCargoTool("cargo-fuzz", "cargo-fuzz", CARGO_FUZZ, (found) => found !== "");
}

export function ensureTestTools(): void {
  ensureBuildTools();
  ensureCargoTool("wasm-pack", "wasm-pack", WASM_PACK, (found) => found !== "");
  if (!output("cargo", ["clippy", "--version"]) || !output("cargo", ["fmt", "--version"])) {
    run("rustup", ["component", "add", "clippy", "rustfmt"], { seconds: 300 });
  }
}
