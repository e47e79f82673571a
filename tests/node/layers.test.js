import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { layerFaults } from "../../scripts/test/layers.ts";
import { scratchFolder } from "../support/scratch.js";

for (const [file, source, fault] of [
  ["panels/a.ts", 'import { x } from "../model/b.ts";'],
  ["problems/queens/count/a.ts", 'import { x } from "../words.ts"; import "../../watch.ts";'],
  ["kit/a.ts", 'import type { X } from "../model/b.ts";', /kit comes before model/],
  ["model/a.ts", 'export type { X } from "../player/b.ts";', /model comes before player/],
  ["model/a.ts", 'type X = import("../panels/b.ts").X;', /model comes before panels/],
  ["panels/tree/a.ts", 'import type { X } from "../../engine/b.ts";', /any source/],
  ["share/a.ts", 'import { x } from "../generated/bindings.js";', /nothing generated/],
  ["problems/sudoku/a.ts", 'import { x } from "../queens/b.ts";', /lists the problems/],
  ["problems/watch.ts", 'import { x } from "./queens/b.ts";', /lists the problems/],
  ["site/a.ts", 'import { x } from "../model/options.ts";', /public contract/],
  ["views/a.ts", 'import { x } from "../kit/b.ts";', /not one of the folders/],
]) {
  test(`lint ${fault ? "refuses" : "allows"} ${source} in ${file}`, (t) => {
    const root = scratchFolder(t);
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), source);
    assert.match(layerFaults(root).join("\n"), fault ?? /^$/);
  });
}
