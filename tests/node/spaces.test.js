import assert from "node:assert/strict";
import { test } from "node:test";
import { createSearch } from "backtrack-player";
import { spaceOf } from "../../www/problems/queens/spaces.ts";

test("the formula of each search space gives the number of boards that its search tries", async () => {
  for (const strategy of ["placements", "combinations", "vectors", "permutations"]) {
    for (let n = 1; n <= 8; n++) {
      const search = await createSearch({ n, strategy, goal: "all" });
      assert.equal(
        spaceOf(strategy, n).boards,
        (await search.seek("end")).counters.candidates,
        `${strategy} ${n}`,
      );
      search.dispose();
    }
  }
});
