import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { joinJava } from "../recorders/java.ts";
import { which } from "../shell.ts";
import { MEGABYTE, median, report } from "./report.ts";

const EXAMPLE = "programs/examples/java/Queens.java";

/** From source, as a student runs it, so the time includes all compiling. */
function secondsToRun(folder: string, files: string[]): number {
  const start = performance.now();
  const { stdout, stderr } = spawnSync("java", files, { cwd: folder, encoding: "utf8" });
  if (!stdout.trimEnd().endsWith("\n92 solutions") || /cannot|went on/.test(stderr)) {
    throw new Error(`java ${files.join(" ")} did not go through all of 8 queens. ${stderr}`);
  }
  return (performance.now() - start) / 1000;
}

export async function benchRecordJava(): Promise<void> {
  if (!which("javac")) throw new Error("This needs JDK 17 or later on PATH.");
  const folder = mkdtempSync(join(tmpdir(), "backtrack-"));
  try {
    writeFileSync(join(folder, "Record.java"), joinJava());
    writeFileSync(join(folder, "Queens.java"), readFileSync(EXAMPLE, "utf8").replace("n = 4;", "n = 8;"));
    const [plain, recorded]: [number[], number[]] = [[], []];
    for (let round = 0; round < 3; round++) {
      plain.push(secondsToRun(folder, ["Queens.java"]));
      recorded.push(secondsToRun(folder, ["Record.java", "Queens.java"]));
    }
    const [baseline, time] = [median(plain), median(recorded)];
    const megabytes = statSync(join(folder, "Queens.recording")).size / MEGABYTE;
    report("Recording all of 8 queens in Java, with its compiling", time, "s", { atMost: 6 });
    report(
      "The same, against the unrecorded run",
      time / baseline,
      "×",
      undefined,
      `${baseline.toFixed(2)} s`,
    );
    report("Its recording", megabytes, "MB");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
