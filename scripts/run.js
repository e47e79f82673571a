// Installs the npm packages if need be, then runs scripts/commands/<name>.ts.
// It is plain JavaScript because nothing can run TypeScript until they are installed.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// Under "prepare", npm has installed them already.
const isPreparing = process.env.npm_lifecycle_event === "prepare" && modified("node_modules/tsx") > 0;
if (!isPreparing && modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  const install = "npm ci --ignore-scripts --include=dev --no-dry-run";
  const { status } = spawnSync(install, { stdio: ["ignore", 2, 2], shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import("tsx/esm/api");
register();
try {
  await import(`./commands/${process.argv[2]}.ts`);
} catch (error) {
  console.error(`\n${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
