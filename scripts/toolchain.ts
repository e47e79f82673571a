/** Finds or installs Rust and its wasm32 target: what is already there, then rustup, then conda-forge. */
import { existsSync } from "node:fs";
import { findConda, fromCondaForge, isFromCondaForge } from "./conda.ts";
import { LEAST_RUST } from "./manifest.ts";
import { attempt, output, run, which } from "./shell.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

function isRustRecent(): boolean {
  const version = output("rustc", ["--version"]).split(" ")[1] ?? "0";
  return version.localeCompare(LEAST_RUST, "en", { numeric: true }) >= 0;
}

function canBuildWasm(): boolean {
  return isRustRecent() && existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]));
}

export function ensureRust(): void {
  if (canBuildWasm()) return;
  const condaName = `rust-${CONDA_RUST}`;
  if (!isFromCondaForge(condaName, "rustc") && which("rustup") && isRustRecent()) {
    // Where there is another way, give up soon on a server that is silent, though not on a slow one.
    const env = findConda() ? { RUSTUP_DOWNLOAD_TIMEOUT: "8", RUSTUP_MAX_RETRIES: "0" } : undefined;
    attempt("rustup", ["target", "add", WASM_TARGET], { env, seconds: env ? 30 : 300 });
    if (canBuildWasm()) return;
  }
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  if (fromCondaForge(condaName, "rustc", packages) && canBuildWasm()) return;
  throw new Error(
    `This needs Rust ${LEAST_RUST} or later with the ${WASM_TARGET} target. Install rustup and run ` +
      `"rustup update" and "rustup target add ${WASM_TARGET}", or install micromamba; then try again.`,
  );
}

export function ensureRustLinters(): void {
  ensureRust();
  if (!output("cargo", ["clippy", "--version"]) || !output("cargo", ["fmt", "--version"])) {
    run("rustup", ["component", "add", "clippy", "rustfmt"], { seconds: 300 });
  }
}
