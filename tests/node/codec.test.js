import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { brotliCompressSync, gunzipSync } from "node:zlib";
import { packWith, unpackWith } from "../../www/engine/codec.ts";
import { gzippedCodec } from "../../www/generated/gzippedCodec.ts";

const codec = await WebAssembly.compile(gunzipSync(Buffer.from(gzippedCodec, "base64")));
const wasm = readFileSync("www/generated/bindings_bg.wasm");

const noise = (seed, outputLength) => createHash("shake256", { outputLength }).update(`${seed}`).digest();

async function roundTrip(bytes, what) {
  const packed = await packWith(codec, bytes);
  assert.ok(bytes.equals(await unpackWith(codec, packed)), what);
  return packed;
}

test("a wasm comes back whole, from less than Brotli makes of it", async () => {
  const start = wasm.subarray(0, 200_000);
  assert.ok((await roundTrip(start)).length < brotliCompressSync(start).length);
});

test("bytes of any kind and length come back", async () => {
  for (const length of [0, 1, 2, 8, 9, 2047, 2048, 2049, 70_000]) {
    await roundTrip(noise(length, length), `${length} random bytes`);
    for (const byte of [0, 0x80, 0xff]) await roundTrip(Buffer.alloc(length, byte), `${length} × ${byte}`);
  }
});

test("a surprise comes back, however sure the model has become", async () => {
  const bytes = Buffer.alloc(1 << 20, "ab");
  for (let at = 1; at < bytes.length; at *= 3) bytes[at] = at;
  await roundTrip(bytes);
});

test("a wasm that is cut short and damaged comes back as it is", async () => {
  for (let seed = 0; seed < 40; seed++) {
    const bytes = Buffer.from(wasm.subarray(0, 5000 + 500 * seed));
    const damage = noise(seed, 3 * seed);
    for (let at = 0; at < damage.length; at += 3)
      bytes[damage.readUInt16LE(at) % bytes.length] = damage[at + 2];
    await roundTrip(bytes, `seed ${seed}`);
  }
});

test("the most that may be packed fits even if it does not compress, and more is refused", async () => {
  await roundTrip(noise(0, 1 << 21));
  await assert.rejects(packWith(codec, new Uint8Array((1 << 21) + 1)), /No more than 2 MB/);
});
