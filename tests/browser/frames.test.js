/** The height of the site in a frame, whatever its host does about it. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { browserSuite } from "../support/browser.js";
import { assertWorks, frames, press, ready } from "../support/player.js";
import { scratchFolder, serveFolder } from "../support/scratch.js";

const { pageTest, site } = browserSuite();
const WIDE = { viewport: { width: 1500, height: 900 } };

/** Opens a page of another origin around the site. It notes each height that is asked for, and gives it if it `follows`. */
async function host(page, t, query, { follows = true, above = "", size = [800, 150] } = {}) {
  const folder = scratchFolder(t);
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><script>
      Object.assign(window, { asked: [], follows: ${follows} });
      addEventListener("message", ({ data }) => {
        if (data.type !== "backtrack-resize") return;
        asked.push(data.height);
        if (follows) frame.height = data.height;
      });
    </script>${above}
    <iframe id="frame" width="${size[0]}" height="${size[1]}" src="${site.origin}/dist/index.html?${query}"></iframe>`,
  );
  await page.goto(await serveFolder(t, folder));
  return page.frames().at(-1);
}

const resize = (page, width, height) =>
  page.evaluate((size) => void Object.assign(frame, size), { width, height });

/** Waits until the player spans the frame and ends within it: `exactly` at its foot, at its own scale. */
const untilWhole = (frame, width, exactly) =>
  frame.waitForFunction(
    ([wanted, isExact]) => {
      const player = document.querySelector("backtrack-player");
      const { right, bottom } = player.getBoundingClientRect();
      const page = document.documentElement;
      const spare = innerHeight - bottom;
      const isWhole = page.clientWidth === wanted && Math.abs(right - wanted) < 1 && spare >= -1;
      return isWhole && (!isExact || (spare < 1 && player.offsetWidth === wanted));
    },
    [width, exactly],
  );

const around = (width) => [-1, 0, 3, 14, 16].map((by) => width + by);
for (const [query, widths] of [
  ["step=784", [320, 480, ...[560, 720, 1100].flatMap(around), 900, 1280, 1400]],
  ["mode=practice", [480, 563, 723, 1400]],
  ["problem=sudoku&panels=board,narration", [480, 563, 1000]],
]) {
  pageTest(`a frame that follows ${query} settles with no scrollbar`, WIDE, async (page, t) => {
    const frame = await host(page, t, query);
    await ready(frame);
    for (const width of widths) {
      await resize(page, width, 150);
      await untilWhole(frame, width, true);
      await page.evaluate(() => asked.splice(0));
      await frames(frame, 8);
      await untilWhole(frame, width, true);
      const heights = new Set(await page.evaluate(() => asked));
      assert.ok(heights.size <= 1, `at ${width} it asks for ${[...heights]}`);
    }
  });
}

for (const query of [
  "n=6",
  "n=12&goal=all&step=13000000",
  "mode=practice&activity=replay&example=increment",
]) {
  pageTest(`below the fold, a frame of ${query} has its height before it is seen`, async (page, t) => {
    const frame = await host(page, t, query, { above: '<div style="height:5000px"></div>' });
    await page.waitForFunction(() => asked.length > 0);
    const unseen = await page.evaluate(() => [...asked]);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await ready(frame);
    await untilWhole(frame, 800, true);
    const seen = await page.evaluate(() => Number(frame.height));
    assert.ok(
      unseen.every((height) => Math.abs(height - seen) < seen / 8),
      `${unseen}, and then ${seen}`,
    );
  });
}

pageTest(
  "it fits a fixed height, and still takes the height that it needs if offered",
  WIDE,
  async (page, t) => {
    const frame = await host(page, t, "n=6", { follows: false });
    for (const [width, height] of [
      [760, 860],
      [1400, 450],
      [1000, 600],
      [800, 500],
    ]) {
      await resize(page, width, height);
      await frame.waitForFunction((wanted) => innerHeight === wanted, height);
      await untilWhole(frame, width, false);
    }
    await assertWorks(frame);
    await press(frame, "Practice");
    await untilWhole(frame, 800, false);
    await press(frame, "Watch");
    await page.evaluate(() => (window.follows = true));
    await resize(page, 810, 500);
    await untilWhole(frame, 810, true);
  },
);

pageTest("a frame too short for any fit scrolls, and keeps its place", async (page, t) => {
  const frame = await host(page, t, "n=6", { follows: false, size: [400, 300] });
  await frame.waitForFunction(() => document.documentElement.clientWidth < innerWidth);
  await page.mouse.move(100, 100);
  await page.mouse.wheel(0, 400);
  await frame.waitForFunction(() => scrollY === 400);
  await page.evaluate(() => asked.splice(0));
  await resize(page, 400, 310);
  await page.waitForFunction(() => asked.length > 0);
  assert.equal(await frame.evaluate(() => scrollY), 400);
});
