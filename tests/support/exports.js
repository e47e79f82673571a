import { readFileSync } from "node:fs";
import { press } from "./player.js";

/** The bytes of the file that a button of Share saves. */
export async function save(page, what) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, `Save the ${what}`)]);
  return readFileSync(await download.path());
}

export async function setRange(page, first, last) {
  await page.getByLabel("First step").fill(first);
  await page.getByLabel("Last step").fill(last);
}
