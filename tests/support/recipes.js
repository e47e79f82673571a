/** The recipes of docs/hosts.md, as a course author would follow them. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { assertWorks, frames, playerIn, press, setAttributes, untilStep, untilText } from "./player.js";
import { scratchFolder, serveFolder } from "./scratch.js";

/** The blocks of code under a heading, each with the name of the `file` that it is said to be. */
export function blocksOf(host) {
  const section = readFileSync("docs/hosts.md", "utf8")
    .split(/^## /m)
    .find((text) => text.startsWith(`${host}\n`));
  const blocks = [...section.matchAll(/^(?:`(\S+)`:\n\n)?(`{3,})\w+\n(.*?)^\2$/gms)];
  assert.ok(blocks.length > 0);
  return blocks.map(([, file, , code]) => ({ file, code }));
}

/** A project with the recipe's files, `own` ones of the author's, and a copy of dist/. */
export function project(t, host, playerFolder, own = {}) {
  const folder = scratchFolder(t);
  const files = blocksOf(host).flatMap(({ file, code }) => (file ? [[file, code]] : []));
  for (const [file, text] of [...files, ...Object.entries(own)]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  cpSync("dist", join(folder, playerFolder), { recursive: true });
  return folder;
}

export const build = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: "pipe" });

/** The built site is served under a sub-path. Its page plays, keeps its keys from the host, and runs Python. */
export async function assertSiteWorks(page, t, folder, output) {
  const address = `${await serveFolder(t, folder)}/${output}/week-3/queens.html`;
  await page.goto(address);
  await assertWorks(page);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await untilStep(page, 1);

  await setAttributes(page, { mode: "program", code: "" });
  await press(page, "Paste your code");
  // These are among the hosts' own keys, for search and help.
  await page.locator(".cm-content").pressSequentially('print("s/f?" * 2)');
  await press(page, "Run");
  await playerIn(page).getByRole("slider", { name: "Timeline" }).press("End", { timeout: 60_000 });
  await untilText(page, ".output", "s/f?s/f?");
  await frames(page);
  assert.equal(page.url(), address);
}
