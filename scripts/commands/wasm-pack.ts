import { wasmPack } from "../wasm-pack.ts";

await wasmPack(process.argv.slice(3));
