/** Writes www/generated: the wasm with its bindings, and as text the worker, the programs and the bugs' logs. */

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { packWith, unpackWith } from "../www/engine/codec.ts";
import { cutListing } from "../www/problems/listing.ts";
import { BUGS } from "../www/problems/queens/practice/bugs.ts";
import { piecesIn } from "./constants.ts";
import { examplePrograms } from "./examples.ts";
import { minifyAgain } from "./minify.ts";
import { run, start } from "./shell.ts";
import { optimise } from "./shrink.ts";
import { WASM_TARGET } from "./toolchain.ts";
import { ensureBindgen } from "./tools.ts";

const FOLDER = "www/generated";
/** A packed wasm is made again if one of these changes. */
const RECIPE = [
  "crates/bindgen/src/main.rs",
  "scripts/constants.ts",
  "scripts/shrink.ts",
  "www/engine/codec.ts",
];

const gzipped = (data: Buffer | string): string => gzipSync(data, { level: 9 }).toString("base64");

function writeModule(name: string, type: string, value: unknown, note = "", folder = FOLDER): void {
  writeFileSync(
    join(folder, `${name}.ts`),
    `// Generated. ${note}\nexport const ${name}: ${type} = ${JSON.stringify(value)};\n`,
  );
}

/** Gives the paths of a crate's wasm, and of the linker's map of it. */
async function compileWasm(crate: string): Promise<{ compiled: string; map: string }> {
  const stem = join(
    process.env.CARGO_TARGET_DIR ?? "target",
    WASM_TARGET,
    "wasm",
    crate.replaceAll("-", "_"),
  );
  const [compiled, map] = [`${stem}.wasm`, `${stem}.map`];
  // Cargo skips link-time optimisation if the rlib, which the tests need, is built too.
  const flags = ["--crate-type", "cdylib", "--locked", "--target", WASM_TARGET, "--profile", "wasm"];
  // Unless it is told not to optimise, the linker merges all strings into one entry of the map.
  await start("cargo", ["rustc", "-p", crate, ...flags, "--", "-Clink-arg=-O0", `-Clink-arg=--Map=${map}`]);
  return { compiled, map };
}

/** Writes the bindings of a crate, and its wasm as the text that `compilePacked` takes, into a folder. */
async function generateWasm(crate: string, folder: string, codec: Buffer<ArrayBuffer>): Promise<void> {
  const [{ compiled, map }] = await Promise.all([compileWasm(crate), ensureBindgen()]);
  const hash = [compiled, ...RECIPE]
    .reduce((sum, path) => sum.update(readFileSync(path)), createHash("sha256").update(codec))
    .digest("hex");
  const packed = join(folder, "packedWasm.ts");
  if (existsSync(packed) && readFileSync(packed, "utf8").includes(hash)) return;

  run("backtrack-bindgen", [compiled, folder]);
  const gluePath = join(folder, "bindings.js");
  const { wasm, glue } = await optimise(
    readFileSync(join(folder, "bindings_bg.wasm")),
    readFileSync(gluePath, "utf8"),
    piecesIn(readFileSync(map, "utf8")),
  );
  // Nothing here uses `using`, and these lines would keep a bundler from dropping a class that is unused.
  writeFileSync(gluePath, glue.replace(/^if \(Symbol\.dispose\) .*$/gm, ""));
  const packer = await WebAssembly.compile(codec);
  const bytes = await packWith(packer, wasm);
  if (Buffer.compare(await unpackWith(packer, bytes), wasm) !== 0)
    throw new Error(`The wasm of ${crate} does not come back as it was packed.`);
  writeModule("packedWasm", "string", Buffer.from(bytes).toString("base64"), hash, folder);
}

function readFolder(folder: string): Record<string, string> {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map(({ name }) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** Runs the JavaScript program with each bug put in. One of them ends in an exception. */
function runBugs(source: string): Record<string, string> {
  // It starts with its listing as that is shown, so that a log's code lines are the listing's.
  const listing = cutListing(source, "first").map(({ text }) => text);
  const program = source.replace(/^.*?\/\/ end$/ms, listing.join("\n"));
  const logs = Object.entries(BUGS).map(([name, { edit }]) => {
    if (!program.includes(edit[0])) throw new Error(`programs/queens.js has no line "${edit[0]}".`);
    const input = program.replace(edit[0], edit[1]);
    return [name, spawnSync(process.execPath, ["-", "4", "first"], { input, encoding: "utf8" }).stdout];
  });
  return Object.fromEntries(logs);
}

export async function generate(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  const codec = readFileSync((await compileWasm("backtrack-pack")).compiled);
  writeModule("gzippedCodec", "string", gzipped(codec));
  await generateWasm("backtrack-wasm", FOLDER, codec);
  await generateWasm("backtrack-programs-wasm", join(FOLDER, "programs"), codec);
  const worker = buildSync({
    entryPoints: ["www/engine/worker.ts"],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  // Minified as the page's script is, its bindings repeat those there, and cost little.
  writeModule("workerScript", "string", await minifyAgain(worker.outputFiles[0]?.text ?? ""));
  const recordings = examplePrograms().map(({ key, recording }) => [key, readFileSync(recording, "utf8")]);
  const examples = gzipped(JSON.stringify(Object.fromEntries(recordings)));
  writeModule("gzippedExamples", "string", examples, "", join(FOLDER, "programs"));
  const programs = readFolder("programs");
  writeModule("programs", "Record<string, string>", programs);
  writeModule("blanks", "Record<string, string>", readFolder("programs/blank"));
  writeModule("bugLogs", "Record<string, string>", runBugs(programs["queens.js"] ?? ""));
}
