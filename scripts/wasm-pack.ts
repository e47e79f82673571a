import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { start } from "./shell.ts";
import { ensureChromedriver, ensureChromium } from "./system.ts";
import { ensureWasmPack } from "./tools.ts";

/** Left alone, the driver finds only a browser that is installed in the system. */
function pointDriverAtChromium(): Record<string, string> {
  ensureChromedriver();
  const file = resolve("target/webdriver.json");
  mkdirSync("target", { recursive: true });
  writeFileSync(file, JSON.stringify({ "goog:chromeOptions": { binary: ensureChromium() } }));
  return { WASM_BINDGEN_TEST_WEBDRIVER_JSON: file };
}

/** Runs wasm-pack with the tools of our own set-up, and gives what it printed. */
export async function wasmPack(args: string[]): Promise<string> {
  await ensureWasmPack();
  return start("wasm-pack", args, { env: args.includes("--chrome") ? pointDriverAtChromium() : {} });
}
