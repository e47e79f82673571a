/** Fuzzes each reader, for FUZZ_SECONDS or ten minutes. */
import { mkdirSync, readdirSync } from "node:fs";
import { chosen, run } from "../shell.ts";
import { ensureFuzzer } from "../tools.ts";

const targets = chosen(Object.fromEntries(readdirSync("crates/fuzz/seeds").map((name) => [name, name])));
const seconds = Number(process.env.FUZZ_SECONDS ?? 600);
await ensureFuzzer();
for (const target of targets) {
  const corpus = `target/fuzz/corpus/${target}`;
  mkdirSync(corpus, { recursive: true });
  // The readers have no unsafe code, so no sanitizer, and no nightly compiler, is needed.
  const build = [
    "--fuzz-dir",
    "crates/fuzz",
    "--target-dir",
    "target/fuzz",
    "--sanitizer",
    "none",
    "--features",
    "link",
  ];
  const limits = [`-max_total_time=${seconds}`, "-timeout=5", "-verbosity=0", "-print_final_stats=1"];
  run("cargo", ["fuzz", "run", ...build, target, corpus, `crates/fuzz/seeds/${target}`, "--", ...limits], {
    seconds: seconds + 900,
  });
}
