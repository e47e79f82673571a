import assert from "node:assert/strict";
import { browserSuite } from "../support/browser.js";
import { open, untilText } from "../support/player.js";

const { pageTest } = browserSuite();

pageTest("the site links to the lesson, whose every player starts with no message", async (page) => {
  await open(page);
  await page.getByRole("link", { name: /lesson/ }).click();
  await page.waitForURL(/lesson\.html$/);
  await page.waitForLoadState();
  const players = await page.locator("backtrack-player").all();
  assert.ok(players.length >= 10);
  for (const player of players) {
    await player.evaluate((element) => element.ready);
    await player.scrollIntoViewIfNeeded();
    await player.locator("canvas, table").first().waitFor();
    assert.equal(await player.locator(".message").textContent(), "");
  }
  await untilText(page, ".ladder", "node 114");
  await untilText(page, ".replay .narration", "that square is empty");
});
