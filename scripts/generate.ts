/** Writes www/generated: the wasm with its bindings, and as text the worker, the programs and the bugs' logs. */

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { BUGS } from "../www/problems/queens/practice/bugs.ts";
import { run } from "./shell.ts";
import { codec, compileWasm, optimise, pack, withoutHashes } from "./shrink.ts";
import { ensureBindgen } from "./tools.ts";

const FOLDER = "www/generated";

function writeModule(name: string, type: string, value: unknown, note = "", folder = FOLDER): void {
  writeFileSync(
    join(folder, `${name}.ts`),
    `// Generated. ${note}\nexport const ${name}: ${type} = ${JSON.stringify(value)};\n`,
  );
}

/** Writes the bindings of a crate, and its packed wasm, into a folder. */
async function generateWasm(crate: string, folder: string): Promise<void> {
  const [compiled] = await Promise.all([compileWasm(crate), ensureBindgen()]);
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(await codec())
    .update(readFileSync("scripts/shrink.ts"))
    .update(readFileSync("crates/bindgen/src/main.rs"))
    .digest("hex");
  const packed = join(folder, "packedWasm.ts");
  if (existsSync(packed) && readFileSync(packed, "utf8").includes(hash)) return;

  run("backtrack-bindgen", [compiled, folder]);
  const gluePath = join(folder, "bindings.js");
  const [wasm, glue] = withoutHashes(
    readFileSync(join(folder, "bindings_bg.wasm")),
    readFileSync(gluePath, "utf8"),
  );
  // Nothing here uses `using`, and these lines would keep a bundler from dropping a class that is unused.
  writeFileSync(gluePath, glue.replace(/^if \(Symbol\.dispose\) .*$/gm, ""));
  writeModule("packedWasm", "string", await pack(await optimise(wasm)), hash, folder);
}

function readFolder(folder: string): Record<string, string> {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map(({ name }) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** Runs the JavaScript program with each bug put in. One of them ends in an exception. */
function runBugs(program: string): Record<string, string> {
  const logs = Object.entries(BUGS).map(([name, { edit }]) => {
    if (!program.includes(edit[0])) throw new Error(`programs/queens.js has no line "${edit[0]}".`);
    const input = program.replace(edit[0], edit[1]);
    return [name, spawnSync(process.execPath, ["-", "4", "first"], { input, encoding: "utf8" }).stdout];
  });
  return Object.fromEntries(logs);
}

export async function generate(): Promise<void> {
  await generateWasm("backtrack-wasm", FOLDER);
  await generateWasm("backtrack-programs-wasm", join(FOLDER, "programs"));
  writeModule("unpacker", "string", (await codec()).toString("base64"));
  const worker = buildSync({
    entryPoints: ["www/engine/worker.ts"],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  writeModule("workerScript", "string", worker.outputFiles[0]?.text);
  const programs = readFolder("programs");
  writeModule("programs", "Record<string, string>", programs);
  writeModule("bugLogs", "Record<string, string>", runBugs(programs["queens.js"] ?? ""));
}
