import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the guide shows the runnable example, and says what it prints", () => {
  const guide = readFileSync("docs/add-a-problem.md", "utf8");
  assert.ok(
    readFileSync("crates/core/examples/colouring.rs", "utf8").endsWith(guide.match(/```rust\n(.*?)```/s)[1]),
  );
  const [first] = execFileSync("cargo", ["run", "--quiet", "--example", "colouring"], {
    encoding: "utf8",
  }).split("\n");
  // A ring of five has (k - 1)^5 - (k - 1) colourings with k colours.
  assert.ok(first.startsWith(`${2 ** 5 - 2} colourings`) && guide.includes(`\`${first}\``), first);
});
