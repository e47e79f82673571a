/** The versions that Cargo.toml sets. */
import { readFileSync } from "node:fs";

function fromManifest(pattern: RegExp): string {
  const value = readFileSync("Cargo.toml", "utf8").match(pattern)?.[1];
  if (!value) throw new Error(`Cargo.toml has no line that matches ${pattern}.`);
  return value;
}

export const LEAST_RUST = fromManifest(/^rust-version = "(.+)"/m);
export const WASM_BINDGEN = fromManifest(/^wasm-bindgen = "=(.+)"/m);
