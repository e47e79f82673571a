/** Makes the wasm as small as it can be made for inlining. */
import { gzipAsync } from "@gfx/zopfli";

/**
 * A panic in wasm shows no message, so the code that would format one can be a bare trap.
 * That includes `Debug`, which nothing else may use.
 */
const PANICS = /panicking|slice_error_fail|slice_index_fail|_failed|panic_already|Debug.*::fmt/;

/** Running out of memory is a bare trap too. A panic first sets the exported global `panicked`, to tell them apart. */
const OUT_OF_MEMORY = /handle_alloc_error|raw_vec::handle_error|capacity_overflow/;

/** Takes a module that still has its function names. */
export async function optimise(wasm: Uint8Array): Promise<Uint8Array> {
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
  // The same as `wasm-opt -Oz`.
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  module.optimize();
  if (!module.validate()) throw new Error("The optimised wasm is not valid.");
  // Only panics read the source paths, which would also give away the builder's folders.
  const bytes = Buffer.from(module.emitBinary()).toString("latin1");
  return Buffer.from(
    bytes.replace(/[\w./-]{12,}\.rs\0/g, (path) => "\0".repeat(path.length)),
    "latin1",
  );
}

/** Base64 hides repetition from a server's gzip, so the bytes are compressed first. */
export async function pack(wasm: Uint8Array): Promise<string> {
  return Buffer.from(await gzipAsync(wasm, { numiterations: 5 })).toString("base64");
}
