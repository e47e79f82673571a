/** Puts the tools that are written in Rust on PATH, compiling each into the tool cache once. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TOOL_CACHE } from "./cache.ts";
import { fromCondaForge } from "./conda.ts";
import { WASM_BINDGEN } from "./manifest.ts";
import { output, prependToPath, start, which } from "./shell.ts";
import { ensureRust } from "./toolchain.ts";

const CARGO_FUZZ = "0.13.1";
const WASM_PACK = "0.14.0";

/** These tools do little work, so a quick compile matters more than a quick binary. */
const QUICK_COMPILE = {
  CARGO_PROFILE_RELEASE_OPT_LEVEL: "0",
  CARGO_PROFILE_RELEASE_LTO: "false",
  CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "16",
  CARGO_PROFILE_RELEASE_PANIC: "unwind",
};

async function cargoInstall(name: string, source: string[]): Promise<void> {
  console.error(`\nCompiling ${name}, once.`);
  // The tools have many dependencies in common, and so one build folder.
  const folders = ["--root", join(TOOL_CACHE, name), "--target-dir", "target/tools"];
  const install = (...flags: string[]): Promise<string> =>
    start("cargo", ["install", ...source, ...folders, "--force", ...flags], { env: QUICK_COMPILE });
  // The newest dependencies may need a newer Rust, and a registry's mirror may lack the locked ones.
  await install("--locked").catch(() => {
    console.error("\nTrying again, with the newest versions of its dependencies.");
    return install();
  });
}

function useCached(name: string): void {
  prependToPath(join(TOOL_CACHE, name, "bin"));
}

/** `backtrack-bindgen`, which the build uses. */
export async function ensureBindgen(): Promise<void> {
  const source = createHash("sha256").update(readFileSync("crates/bindgen/src/main.rs")).digest("hex");
  const name = `bindgen-${WASM_BINDGEN}-${source.slice(0, 8)}`;
  useCached(name);
  if (!which("backtrack-bindgen")?.startsWith(join(TOOL_CACHE, name))) {
    await cargoInstall(name, ["--path", "crates/bindgen"]);
  }
}

/** `wasm-pack`, and the test runner that it looks for beside `wasm-bindgen`. */
export async function ensureWasmPack(): Promise<void> {
  ensureRust();
  const [runner, pack] = [`wasm-bindgen-${WASM_BINDGEN}`, `wasm-pack-${WASM_PACK}`];
  useCached(runner);
  if (!output("wasm-bindgen", ["--version"]).endsWith(` ${WASM_BINDGEN}`)) {
    // Its one default feature is TLS, for drivers on other machines.
    await cargoInstall(runner, [`wasm-bindgen-cli@${WASM_BINDGEN}`, "--no-default-features"]);
  }
  useCached(pack);
  if (!which("wasm-pack") && !fromCondaForge(pack, "wasm-pack", [`wasm-pack=${WASM_PACK}`])) {
    await cargoInstall(pack, [`wasm-pack@${WASM_PACK}`]);
  }
}

export async function ensureFuzzer(): Promise<void> {
  ensureRust();
  const name = `cargo-fuzz-${CARGO_FUZZ}`;
  useCached(name);
  if (!which("cargo-fuzz")) await cargoInstall(name, [`cargo-fuzz@${CARGO_FUZZ}`]);
}
