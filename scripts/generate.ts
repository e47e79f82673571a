/** Writes www/generated: the wasm with its bindings, and the worker and the example programs as text. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { run, runPackage } from "./shell.ts";
import { WASM_TARGET } from "./toolchain.ts";

const FOLDER = "www/generated";
const FEATURES = [
  "simd",
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
];

function writeModule(name: string, type: string, value: unknown, note = ""): void {
  writeFileSync(
    join(FOLDER, `${name}.ts`),
    `// Generated. ${note}\nexport const ${name}: ${type} = ${JSON.stringify(value)};\n`,
  );
}

function generateWasm(): void {
  run("cargo", ["build", "--locked", "-p", "backtrack-wasm", "--target", WASM_TARGET, "--profile", "wasm"]);
  const compiled = join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm/backtrack_wasm.wasm");
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync("scripts/generate.ts"))
    .digest("hex");
  const packed = join(FOLDER, "packedWasm.ts");
  if (existsSync(packed) && readFileSync(packed, "utf8").includes(hash)) return;

  const flags = [
    "--target",
    "web",
    "--omit-default-module-path",
    "--remove-name-section",
    "--remove-producers-section",
  ];
  run("wasm-bindgen", [...flags, "--out-dir", FOLDER, "--out-name", "bindings", compiled]);
  const wasm = join(FOLDER, "bindings_bg.wasm");
  runPackage("binaryen/bin/wasm-opt", [
    "-Oz",
    ...FEATURES.map((name) => `--enable-${name}`),
    wasm,
    "-o",
    wasm,
  ]);
  // Base64 hides repetition from a server's gzip, so compress first.
  writeModule("packedWasm", "string", gzipSync(readFileSync(wasm), { level: 9 }).toString("base64"), hash);
}

function readFolder(folder: string): Record<string, string> {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map(({ name }) => [name, readFileSync(join(folder, name), "utf8")]));
}

export function generate(): void {
  generateWasm();
  const worker = buildSync({
    entryPoints: ["www/engine/worker.ts"],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  writeModule("workerScript", "string", worker.outputFiles[0]?.text);
  writeModule("programs", "Record<string, string>", readFolder("programs"));
}
