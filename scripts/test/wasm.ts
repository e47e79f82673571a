import { wasmPack } from "../wasm-pack.ts";

/** wasm-pack succeeds even if it skips every test as meant for somewhere else. */
export async function testWasm(): Promise<void> {
  for (const host of [["--node"], ["--headless", "--chrome"]]) {
    const printed = await wasmPack(["test", ...host]);
    if (!/^test result: ok\. [1-9]\d* passed/m.test(printed)) {
      throw new Error(`"wasm-pack test ${host.join(" ")}" ran no test.`);
    }
  }
}
