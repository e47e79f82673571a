import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { which } from "../../scripts/shell.ts";
import { browserSuite } from "../support/browser.js";
import { assertWorks } from "../support/player.js";
import { scratchFolder, serveFolder } from "../support/scratch.js";

const { pageTest } = browserSuite();
const IN_NODE = `import { createSearch } from "backtrack-player";
  console.log(String((await (await createSearch()).seek("end")).counters.nodes));`;
const TSC = "--noEmit --strict --target es2022 --module preserve main.ts".split(" ");

async function assertInstalls(page, t, specifier, env) {
  const cwd = scratchFolder(t);
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", env: { ...process.env, ...env } });
  cpSync("tests/fixtures/consumer", cwd, { recursive: true });
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run(which("npm"), "install", specifier);
  assert.equal(run("node", "--input-type=module", "-e", IN_NODE), "114\n");
  run("node", resolve("node_modules/typescript/bin/tsc"), ...TSC);
  run("node", resolve("node_modules/vite/bin/vite.js"), "build");
  await page.goto(await serveFolder(t, join(cwd, "dist")));
  await assertWorks(page);
  await page.waitForFunction(() => document.title === "4 solutions");
}

pageTest(
  "the packed tarball installs with no Rust, and works in Node and in a typed Vite page",
  async (page, t) => {
    const folder = scratchFolder(t);
    const tarball = execFileSync(
      "npm",
      ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder],
      { encoding: "utf8" },
    );
    await assertInstalls(page, t, join(folder, tarball.trim().split("\n").at(-1)), {
      PATH: dirname(process.execPath),
      CARGO_HOME: folder,
    });
  },
);

pageTest("the last commit installs from a git URL, and works likewise", async (page, t) => {
  // A copy spares it the dependencies. It compiles our own crates again, as its clone is newer; in
  // the folder itself, they would then pass for a build of the working tree.
  const target = scratchFolder(t);
  for (const folder of ["wasm", "wasm32-unknown-unknown/wasm"]) {
    const built = join(process.env.CARGO_TARGET_DIR ?? "target", folder);
    cpSync(built, join(target, folder), { recursive: true, preserveTimestamps: true });
  }
  await assertInstalls(page, t, `git+${pathToFileURL(".")}`, { CARGO_TARGET_DIR: target });
});
