import { cpus } from "node:os";
import { benchCount } from "../bench/count.ts";
import { benchIdle } from "../bench/idle.ts";
import { type Visit, withSite } from "../bench/page.ts";
import { benchPractice } from "../bench/practice.ts";
import { benchRecordPython } from "../bench/record.ts";
import { benchRecordJava } from "../bench/record-java.ts";
import { benchSeek } from "../bench/seek.ts";
import { benchTree } from "../bench/tree.ts";
import { benchPage } from "../bench/weight.ts";
import { chosen } from "../shell.ts";
import { ensureChromium } from "../system.ts";
import "./build.ts";

const PARTS: Record<string, (visit: Visit) => Promise<void>> = {
  page: benchPage,
  idle: benchIdle,
  seek: benchSeek,
  tree: benchTree,
  count: benchCount,
  practice: benchPractice,
  "record-python": benchRecordPython,
  "record-java": benchRecordJava,
};

const parts = chosen(PARTS);
ensureChromium();
console.log(`\n${cpus().length} × ${cpus()[0]?.model}`);
await withSite(async (visit) => {
  for (const part of parts) await part(visit);
});
