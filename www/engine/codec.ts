/** Drives the wasm of crates/pack. The build packs with it, and the page unpacks. */

import { steadyWork } from "../kit/work.ts";

interface Exports {
  memory: WebAssembly.Memory;
  pages(): number;
  run(codec: number, isPacking: boolean, from: number, to: number): number;
}

const PAGE = 1 << 16;
/** The size of each of the two buffers that a `Codec` starts with. */
const CAPACITY = 1 << 22;
/** Packed bytes start with their plain length. */
const HEADER = 4;
const BYTES_PER_BATCH = 2048;

async function open(codec: WebAssembly.Module) {
  const { memory, pages, run } = (await WebAssembly.instantiate(codec)).exports as unknown as Exports;
  const address = memory.grow(pages()) * PAGE;
  return {
    plain: new Uint8Array(memory.buffer, address, CAPACITY),
    packed: new Uint8Array(memory.buffer, address + CAPACITY, CAPACITY),
    run: run.bind(undefined, address),
  };
}

export async function packWith(codec: WebAssembly.Module, bytes: Uint8Array): Promise<Uint8Array> {
  // Half, since bytes that do not compress come out longer.
  if (bytes.length > CAPACITY / 2) throw new Error("No more than 2 MB can be packed.");
  const { plain, packed, run } = await open(codec);
  plain.set(bytes);
  const result = new Uint8Array(HEADER + run(true, 0, bytes.length));
  new DataView(result.buffer).setUint32(0, bytes.length);
  result.set(packed.subarray(0, result.length - HEADER), HEADER);
  return result;
}

export async function unpackWith(
  codec: WebAssembly.Module,
  bytes: Uint8Array,
): Promise<Uint8Array<ArrayBuffer>> {
  const { plain, packed, run } = await open(codec);
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  packed.set(bytes.subarray(HEADER));
  const work = steadyWork();
  for (let from = 0; from < length; from += BYTES_PER_BATCH) {
    run(false, from, Math.min(from + BYTES_PER_BATCH, length));
    await work.pace();
  }
  return plain.slice(0, length);
}
