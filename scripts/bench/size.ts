import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { report } from "./report.ts";

export async function benchSize(): Promise<void> {
  report(
    "backtrack-player.js, gzipped",
    gzipSync(readFileSync("dist/backtrack-player.js")).length / 1000,
    "KB",
    { atMost: 150 },
  );
}
