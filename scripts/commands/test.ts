import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chosen, run, runPackage, which } from "../shell.ts";
import { ensureChromedriver, ensureCompilersInCi, ensureFirefox } from "../system.ts";
import { ensureTestTools, fromCondaForge, WASM_TARGET } from "../toolchain.ts";
import "./build.ts";

function testFiles(folder: string): void {
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  const flags = ["--import", "tsx", "--test", "--test-reporter=spec", "--test-concurrency=1"];
  run(process.execPath, [...flags, ...files.map((name) => join(folder, name))]);
}

const STAGES: Record<string, () => void> = {
  lint() {
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
    run("cargo", [
      "clippy",
      "-p",
      "backtrack-wasm",
      "--all-targets",
      "--target",
      WASM_TARGET,
      "--",
      "-D",
      "warnings",
    ]);
    runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings", "."]);
    runPackage("typescript/bin/tsc", []);
    if (which("actionlint") || fromCondaForge("actionlint", "actionlint", ["actionlint"]))
      run("actionlint", []);
    else if (process.env.CI) throw new Error("CI needs actionlint, or micromamba to install it with.");
    else console.error("\nSkipped the workflow's check: actionlint is not installed.");
  },
  rust() {
    run("cargo", ["test", "--locked", "--workspace", "--exclude", "backtrack-wasm"]);
  },
  wasm() {
    const crate = ["--mode", "no-install", "crates/wasm"];
    run("wasm-pack", ["test", "--node", ...crate]);
    run("wasm-pack", ["test", "--headless", "--chrome", ...crate], {
      env: { WASM_BINDGEN_USE_BROWSER: "1" },
    });
  },
  node: () => testFiles("tests/node"),
  browser: () => testFiles("tests/browser"),
};

const stages = chosen(STAGES);
ensureTestTools();
ensureChromedriver();
ensureFirefox();
ensureCompilersInCi();
for (const stage of stages) stage();
