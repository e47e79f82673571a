/** A seeded sample of what `npm run mutants` measures. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { caseWords, figuresOf, figureWords } from "../../scripts/mutants/figures.ts";
import { mutantsOf, sampleOf } from "../../scripts/mutants/mutate.ts";
import { PROGRAMS } from "../../scripts/mutants/programs.ts";
import { runTrial } from "../../scripts/mutants/trial.ts";
import { needing } from "../support/programs.js";

test(
  "right programs are called correct, and their mutants are judged and blamed as required",
  needing("java"),
  async () => {
    const { told, untold } = await runTrial(PROGRAMS, sampleOf(PROGRAMS.flatMap(mutantsOf), 150, "1"));
    for (const figure of [told, untold].flatMap(figuresOf)) {
      assert.ok(figure.total > 0, figure.name);
      assert.ok(figure.isMet, [figureWords(figure), ...figure.misses.map(caseWords)].join("\n"));
    }
  },
);
