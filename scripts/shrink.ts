/** Makes the wasm as small as it can be made for inlining. */
import type Binaryen from "binaryen";
import { forgetLocations, forgetUnread, type Piece } from "./constants.ts";

/**
 * A panic in wasm shows no message, so the code that would format one can be a bare trap.
 * That includes `Debug`, which nothing else may use.
 */
const PANICS = /panicking|slice_error_fail|slice_index_fail|_failed|panic_already|Debug.*::fmt/;

/** Running out of memory is a bare trap too. A panic first sets the exported global `panicked`, to tell them apart. */
const OUT_OF_MEMORY = /handle_alloc_error|raw_vec::handle_error|capacity_overflow/;

/** binaryen's declarations still have the old names of these. */
interface DataSegments {
  getNumDataSegments(): number;
  getDataSegmentByIndex(index: number): number;
  getDataSegmentInfo(segment: number): { offset: number; data: ArrayBuffer };
}

function read(binaryen: typeof Binaryen, wasm: Buffer): Binaryen.Module {
  const { Features } = binaryen;
  const module = binaryen.readBinary(wasm);
  module.setFeatures(
    Features.SIMD128 |
      Features.BulkMemory |
      Features.BulkMemoryOpt |
      Features.NontrappingFPToInt |
      Features.SignExt |
      Features.ReferenceTypes |
      Features.Multivalue |
      Features.MutableGlobals,
  );
  return module;
}

function functionsIn(binaryen: typeof Binaryen, module: Binaryen.Module): Binaryen.FunctionInfo[] {
  return Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
}

function trapOnPanic(binaryen: typeof Binaryen, module: Binaryen.Module): void {
  module.addGlobal("panicked", binaryen.i32, true, module.i32.const(0));
  module.addGlobalExport("panicked", "panicked");
  for (const { name, params, results, body } of functionsIn(binaryen, module)) {
    const isOutOfMemory = OUT_OF_MEMORY.test(name);
    if (!body || !(isOutOfMemory || PANICS.test(name))) continue;
    const mark = isOutOfMemory ? [] : [module.global.set("panicked", module.i32.const(1))];
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.block(null, [...mark, module.unreachable()]));
  }
}

/** Every number in the code that could be an address. */
function numbersIn(module: Binaryen.Module): number[] {
  return [...module.emitText().matchAll(/(?:i32\.const |offset=)(\d+)/g)].map((match) => Number(match[1]));
}

/** Zeroes the constants that only panics read, in `wasm` itself. */
function forgetPanicData(binaryen: typeof Binaryen, wasm: Buffer, pieces: Piece[]): void {
  const module = read(binaryen, wasm);
  const before = numbersIn(module);
  trapOnPanic(binaryen, module);
  // None of these does arithmetic, so each address stays as the linker wrote it.
  module.runPasses(["remove-unused-module-elements", "dae", "vacuum"]);
  const after = numbersIn(module);

  const memory = module as unknown as DataSegments;
  const segments = Array.from({ length: memory.getNumDataSegments() }, (_, index) => {
    const { offset, data } = memory.getDataSegmentInfo(memory.getDataSegmentByIndex(index));
    const start = wasm.indexOf(Buffer.from(data));
    return { address: offset, bytes: wasm.subarray(start, start + data.byteLength) };
  });
  module.dispose();
  // The linker puts the constants first, and then the variables.
  const [constants, ...variables] = segments;
  if (!constants) throw new Error("The wasm has no constants.");
  forgetUnread(constants, variables, pieces, { before, after });
  forgetLocations(constants, pieces);
}

/** Numbers the imported and exported functions, whose names would be paid for three times. Gives the glue to match. */
function shortenNames(binaryen: typeof Binaryen, module: Binaryen.Module, glue: string): string {
  const names = new Map<string, string>();
  const shorten = (name: string): string => {
    const short = `$${names.size.toString(36)}`;
    names.set(name, short);
    return short;
  };
  for (const { name, module: from, base, params, results } of functionsIn(binaryen, module)) {
    if (!from || !base) continue;
    module.removeFunction(name);
    module.addFunctionImport(name, from, shorten(base), params, results);
  }
  const exported = Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );
  for (const { kind, name, value } of exported) {
    if (kind !== binaryen.ExternalFunction) continue;
    module.removeExport(name);
    module.addFunctionExport(value, shorten(name));
  }
  return glue.replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=: function)/g, (name) => names.get(name) ?? name);
}

/** Takes a module that still has its function names, and the JavaScript that goes with it. */
export async function optimise(
  wasm: Buffer,
  glue: string,
  pieces: Piece[],
): Promise<{ wasm: Uint8Array; glue: string }> {
  // It takes a second to load, and most builds do not need it.
  const { default: binaryen } = await import("binaryen");
  // The same as `wasm-opt -Oz --gufa -Oz`. The lowest memory is the far end of the stack.
  binaryen.setLowMemoryUnused(true);
  // Huge functions compress worse.
  binaryen.setOneCallerInlineMaxSize(60);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setGenerateStackIR(true);
  binaryen.setOptimizeStackIR(true);

  forgetPanicData(binaryen, wasm, pieces);
  const module = read(binaryen, wasm);
  trapOnPanic(binaryen, module);
  const shortGlue = shortenNames(binaryen, module, glue);
  module.optimize();
  module.runPasses(["gufa"]);
  module.optimize();
  module.runPasses(["strip-target-features"]);
  if (!module.validate()) throw new Error("The optimised wasm is not valid.");
  return { wasm: module.emitBinary(), glue: shortGlue };
}
