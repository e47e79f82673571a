/** Measures the diagnosis on one-line mutants of right programs, as docs/diagnosis.md tells. */
import { parseArgs } from "node:util";
import { caseWords, figuresOf, figureWords } from "../mutants/figures.ts";
import { mutantsOf, sampleOf } from "../mutants/mutate.ts";
import { OPERATORS } from "../mutants/operators.ts";
import { PROGRAMS } from "../mutants/programs.ts";
import { type Case, runTrial } from "../mutants/trial.ts";
import { ensureRust } from "../toolchain.ts";

const { values } = parseArgs({
  args: process.argv.slice(3),
  options: {
    sample: { type: "string" },
    seed: { type: "string", default: "1" },
    only: { type: "string" },
    verbose: { type: "boolean" },
  },
});
const { sample, seed = "1", only, verbose } = values;
if (sample !== undefined && !/^\d+$/.test(sample)) throw new Error("--sample needs a whole number.");
const names = ["python", "java", ...PROGRAMS.map(({ name }) => name), ...Object.keys(OPERATORS)];
if (only !== undefined && !names.includes(only))
  throw new Error(`"${only}" is not one of ${names.join(", ")}.`);

const operator = only !== undefined && only in OPERATORS ? only : undefined;
const programs = PROGRAMS.filter(
  ({ name, language }) => operator || [undefined, name, language].includes(only),
);
const mutants = sampleOf(PROGRAMS.flatMap(mutantsOf), Number(sample ?? Infinity), seed).filter(
  ({ program, mutation }) => programs.includes(program) && (!operator || mutation?.operator === operator),
);

ensureRust();
const { told, untold, uncompiled } = await runTrial(programs, mutants);

/** Each under the first figure that it spoils. One that went just the same both ways is shown once. */
const shown = new Set<string>();
function showMisses(heading: string, cases: Case[]): void {
  for (const { name, misses } of figuresOf(cases)) {
    const fresh = misses.map(caseWords).filter((words) => !shown.has(words));
    for (const words of fresh) shown.add(words);
    if (fresh.length > 0) console.log(`\n## ${heading}, misses of: ${name}\n\n${fresh.sort().join("\n")}`);
  }
}

const ways = Object.entries({ "With no options": untold, "With --n and --goal": told });
if (verbose) for (const [heading, cases] of ways) showMisses(heading, cases);
console.log(
  `\n${programs.length} programs and ${mutants.length} mutants, of which ${uncompiled} do not compile.`,
);
for (const [heading, cases] of ways) {
  const figures = figuresOf(cases);
  const unclear = cases.filter(({ truth }) => truth.is === "unclear").length;
  console.log(`\n${heading}, and ${unclear} set aside as unclear:\n${figures.map(figureWords).join("\n")}`);
  if (figures.some(({ isMet }) => !isMet)) process.exitCode = 1;
}
