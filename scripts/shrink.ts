/** Makes the wasm as small as it can be made for inlining. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packWith } from "../www/engine/codec.ts";
import { start } from "./shell.ts";
import { WASM_TARGET } from "./toolchain.ts";

/** Compiles a crate to wasm, and gives the path of the result. */
export async function compileWasm(crate: string): Promise<string> {
  // Cargo skips link-time optimisation if the rlib, which the tests need, is built too.
  const flags = ["--crate-type", "cdylib", "--locked", "--target", WASM_TARGET, "--profile", "wasm"];
  await start("cargo", ["rustc", "-p", crate, ...flags]);
  const file = `${crate.replaceAll("-", "_")}.wasm`;
  return join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm", file);
}

/**
 * A panic in wasm shows no message, so the code that would format one can be a bare trap.
 * That includes `Debug`, which nothing else may use.
 */
const PANICS = /panicking|slice_error_fail|slice_index_fail|_failed|panic_already|Debug.*::fmt/;

/** Running out of memory is a bare trap too. A panic first sets the exported global `panicked`, to tell them apart. */
const OUT_OF_MEMORY = /handle_alloc_error|raw_vec::handle_error|capacity_overflow/;

/** binaryen's declarations still have the old name of the second. */
interface DataSegments {
  getDataSegment(name: string): number;
  getDataSegmentInfo(segment: number): { offset: number; data: ArrayBuffer };
}

/**
 * Zeroes each source path, and each record of a path, line and column. Only panics read them, and the paths
 * would also give away the builder's folders. `address` is where the data lies in memory.
 */
function forgetLocations(data: Buffer, address: number): void {
  const paths = [...data.toString("latin1").matchAll(/[\w./-]{12,}\.rs\0/g)];
  const ends = new Set(paths.map(({ index, 0: path }) => address + index + path.length - 1));
  for (const { index, 0: path } of paths) data.fill(0, index, index + path.length);
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const [start, length] = [data.readUInt32LE(at), data.readUInt32LE(at + 4)];
    if (length > 0 && start >= address && ends.has(start + length) && data[start - address] === 0)
      data.fill(0, at, at + 16);
  }
}

/** wasm-bindgen ends each import's name with a hash, which would be paid for three times. A serial number does as well. */
export function withoutHashes(wasm: Buffer, glue: string): [wasm: Buffer, glue: string] {
  const HASHED = /(?<=__wbg_\w+_)[0-9a-f]{16}/g;
  const hashes = [...new Set(glue.match(HASHED))];
  const renumber = (text: string): string =>
    text.replace(HASHED, (hash) => `${hashes.indexOf(hash)}`.padStart(16, "0"));
  return [Buffer.from(renumber(wasm.toString("latin1")), "latin1"), renumber(glue)];
}

/** Takes a module that still has its function names. */
export async function optimise(wasm: Buffer): Promise<Uint8Array> {
  // It takes a second to load, and most builds do not need it.
  const { default: binaryen } = await import("binaryen");
  const {
    SIMD128,
    BulkMemory,
    BulkMemoryOpt,
    NontrappingFPToInt,
    SignExt,
    ReferenceTypes,
    Multivalue,
    MutableGlobals,
  } = binaryen.Features;
  const original = binaryen.readBinary(wasm) as unknown as DataSegments;
  const { offset, data } = original.getDataSegmentInfo(original.getDataSegment(".rodata"));
  const start = wasm.indexOf(Buffer.from(data));
  forgetLocations(wasm.subarray(start, start + data.byteLength), offset);
  const module = binaryen.readBinary(wasm);
  module.setFeatures(
    SIMD128 |
      BulkMemory |
      BulkMemoryOpt |
      NontrappingFPToInt |
      SignExt |
      ReferenceTypes |
      Multivalue |
      MutableGlobals,
  );
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
  module.addGlobal("panicked", binaryen.i32, true, module.i32.const(0));
  module.addGlobalExport("panicked", "panicked");
  for (const { name, params, results, body } of functions) {
    const isOutOfMemory = OUT_OF_MEMORY.test(name);
    if (!body || !(isOutOfMemory || PANICS.test(name))) continue;
    const mark = isOutOfMemory ? [] : [module.global.set("panicked", module.i32.const(1))];
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.block(null, [...mark, module.unreachable()]));
  }
  // The same as `wasm-opt -Oz --gufa -Oz`. The lowest memory is the far end of the stack.
  binaryen.setLowMemoryUnused(true);
  // Huge functions compress worse.
  binaryen.setOneCallerInlineMaxSize(60);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  module.optimize();
  module.runPasses(["gufa"]);
  module.optimize();
  if (!module.validate()) throw new Error("The optimised wasm is not valid.");
  return module.emitBinary();
}

let codecPath: Promise<string> | undefined;

/** The wasm of crates/pack, as the compiler left it. */
export async function codec(): Promise<Buffer<ArrayBuffer>> {
  codecPath ??= compileWasm("backtrack-pack");
  return readFileSync(await codecPath);
}

/** Gives the text that `compilePacked` in www/engine/packed.ts takes. */
export async function pack(wasm: Uint8Array): Promise<string> {
  return Buffer.from(await packWith(await WebAssembly.compile(await codec()), wasm)).toString("base64");
}
