import assert from "node:assert/strict";
import { browserSuite, PHONE } from "../support/browser.js";
import { byColumn, colourAt, untilDrawn } from "../support/pixels.js";
import {
  enter,
  frames,
  open,
  playerIn,
  press,
  reach,
  seek,
  setAttributes,
  snapshot,
  untilStep,
  untilText,
} from "../support/player.js";

const { pageTest } = browserSuite();
const FIRST = byColumn([1, 5, 8, 6, 3, 7, 2, 4]);
const isReddish = ([red, green, blue]) => red > green + 50 && red > blue + 50;

pageTest("the page opens paused on 8 queens, and Play ends on the first solution", async (page) => {
  await open(page);
  await frames(page, 30);
  assert.equal((await snapshot(page)).step, "0");
  await (await reach(page, "slider", "Speed")).fill("11");
  await press(page, "Play");
  await untilText(page, ".narration", "One solution is (1, 5, 8, 6, 3, 7, 2, 4).");
  const { queens } = await untilDrawn(page, 8, FIRST);
  assert.ok(queens.every(({ ink }) => ink === "solution"));
  assert.equal(
    await page.locator(".counters ul").textContent(),
    "114 nodes876 tests113 placed105 taken back1 solution",
  );
  await page.getByRole("button", { name: "Play" }).waitFor();
});

pageTest("a failed test shows its attacker, the line between them, the rule and the code", async (page) => {
  await open(page, "step=784&code-language=python&extras=notation");
  const board = await untilDrawn(page, 8, byColumn([1, 4, 7, 3, 6]));
  assert.deepEqual(
    board.queens.filter(({ ink }) => ink === "conflict"),
    [{ row: 4, col: 2, ink: "conflict" }],
  );
  assert.ok(isReddish(await colourAt(page, board, 6, 4)));
  assert.ok(!isReddish(await colourAt(page, board, 6, 3)));
  await untilText(
    page,
    ".narration",
    "Row 8, column 6 is attacked along a diagonal by the queen in row 4, column 2.",
  );
  await untilText(page, ".vector", "V[2] − V[6] = −4 = 2 − 6");
  await untilText(page, ".line[aria-current]", "if board.safe(row, col):");
  assert.deepEqual((await page.locator(".frames li").allTextContents()).slice(0, 2), [
    "extend(board, 6) row=8",
    "extend(board, 5) row=6",
  ]);
});

pageTest("each queen taken back comes with its reason, in words and on the board", PHONE, async (page) => {
  await open(page, "n=4&step=15");
  await untilText(
    page,
    ".narration",
    "is taken back, because with it there, every row of column 3 is attacked",
  );
  const board = await untilDrawn(page, 4, byColumn([1]));
  for (const row of [1, 2, 3, 4]) assert.ok(isReddish(await colourAt(page, board, row, 3)));
  await seek(page, { step: 32 });
  await untilText(page, ".narration", "every safe row of column 3 led to a dead end");
  await setAttributes(page, { goal: "all", step: "54" });
  await untilText(page, ".narration", "taken back, to look for the next solution");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

pageTest("the end says how many solutions there are, or that there is none", async (page) => {
  await open(page, "goal=all");
  await page.keyboard.press("End");
  await untilText(page, ".narration", "92 solutions");
  for (const n of ["2", "3"]) {
    await setAttributes(page, { n });
    await page.keyboard.press("End");
    await untilText(page, ".narration", "No solution");
    await untilText(page, ".frames li", "returns");
  }
});

pageTest("solutions are reached by number, by button and by key", async (page) => {
  await open(page, "goal=all");
  await enter(page, "Go to solution", "50");
  await untilStep(page, 12599);
  await untilDrawn(page, 8, byColumn([5, 2, 4, 6, 8, 3, 1, 7]));
  await press(page, "Next solution");
  await untilText(page, ".narration", "Solution 51");
  await page.keyboard.press("p");
  await untilStep(page, 12599);
  await enter(page, "Go to solution", "93");
  await untilText(page, ".message", "ends after 92 solutions");
  await enter(page, "Go to step", "1,000");
  await untilStep(page, 1000);
  await press(page, "Restart");
  await untilStep(page, 0);
});

pageTest("each stride stops where it says", async (page) => {
  const stops = { test: [2, 5, 6, 7, 10], move: [3, 8, 15, 17, 21], call: [1, 2, 3, 33, 34] };
  for (const [stride, steps] of Object.entries(stops)) {
    await open(page, `n=4&stride=${stride}`);
    for (const step of steps) {
      await page.keyboard.press("ArrowRight");
      await untilStep(page, step);
    }
    await page.keyboard.press("ArrowLeft");
    await untilStep(page, steps.at(-2));
  }
});

pageTest("dragging the timeline seeks, and only a total that is not known is estimated", async (page) => {
  await open(page, "n=20&goal=all");
  await untilText(page, ".timeline", /Estimate .* about .* steps/);
  await open(page, "goal=all");
  await untilText(page, ".place", "of 24,038");
  assert.doesNotMatch(await page.locator(".timeline").textContent(), /Estimate/);
  const { x, y, width } = await page.getByRole("slider", { name: "Timeline" }).boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 20, { steps: 4 });
  await untilStep(page, 12019);
  await page.mouse.move(x + width + 50, y + 20);
  await untilStep(page, 24038);
});

pageTest("a search with no end in reach offers to find it, and that can be cancelled", async (page) => {
  await open(page, "n=40");
  await press(page, "Find the end");
  await untilText(page, ".seeking", /step [\d,]{9}/);
  await press(page, "Cancel");
  await page.locator(".seeking").waitFor({ state: "hidden" });
  assert.equal((await snapshot(page)).step, "0");
});

pageTest("one queen per row transposes the board, the code and the words", async (page) => {
  await open(page, "step=784&orientation=rows");
  await untilDrawn(
    page,
    8,
    byColumn([1, 4, 7, 3, 6]).map(({ row, col }) => ({ row: col, col: row })),
  );
  await untilText(
    page,
    ".narration",
    "Row 6, column 8 is attacked along a diagonal by the queen in row 2, column 4.",
  );
  await untilText(page, ".listing", "for col from 1 to n");
  await untilText(page, ".frames li", "extend(board, 6) col=8");
});

for (const deviceScaleFactor of [1, 1.5, 3]) {
  pageTest(
    `boards from 1 to 64 are drawn in whole pixels at ratio ${deviceScaleFactor}`,
    { deviceScaleFactor },
    async (page) => {
      await open(page, "theme=dark");
      for (const [n, step] of [
        [1, 7],
        [5, 30],
        [20, 500],
        [64, 3000],
      ]) {
        await setAttributes(page, { n: `${n}`, step: `${step}` });
        const { queens } = await snapshot(page);
        if (n > 1) await untilDrawn(page, n, queens);
        const [pixels, cssWidth] = await page
          .locator(".board canvas")
          .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
        assert.ok(Math.abs(pixels - cssWidth * deviceScaleFactor) <= 1);
      }
    },
  );
}

pageTest("a bad n gets the accepted range from the field, an attribute and the URL", async (page) => {
  for (const n of ["0", "-1", "8.5", "abc", "65", "1e9", ""]) {
    await open(page, `n=${n}`);
    await untilText(page, ".message", "from 1 to 64");
    await setAttributes(page, { n: "6", step: "9" });
    for (const attempt of [() => setAttributes(page, { n }), () => enter(page, "Number of queens", n)]) {
      await attempt();
      await untilText(page, ".message", new RegExp(`from 1 to 64.*${n}`));
      const kept = await snapshot(page);
      assert.deepEqual([kept.n, kept.step], [6, "9"]);
      await press(page, "Dismiss message");
    }
  }
});

pageTest("changing n or seeking in mid-animation leaves no stray queen", async (page) => {
  await open(page, "step=785");
  await playerIn(page).evaluate(async (player) => {
    player.forward();
    await new Promise(requestAnimationFrame);
    await player.seek({ step: 3 });
  });
  await untilDrawn(page, 8, byColumn([1]));
  await playerIn(page).evaluate(async (player) => {
    player.back();
    player.forward();
    await new Promise(requestAnimationFrame);
    player.setAttribute("n", "5");
  });
  await untilDrawn(page, 5, []);
});

pageTest("at top speed no pixel of the board jumps from one frame to the next", async (page) => {
  await open(page, "n=16&goal=all&speed=10000000&autoplay");
  await frames(page, 5);
  const jumps = await page.locator(".board canvas").evaluate(async (canvas) => {
    const read = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const largest = [];
    for (let before = read(); largest.length < 20; ) {
      await new Promise(requestAnimationFrame);
      const after = read();
      largest.push(after.reduce((most, value, index) => Math.max(most, Math.abs(value - before[index])), 0));
      before = after;
    }
    return largest;
  });
  assert.ok(Math.max(...jumps) > 0 && Math.max(...jumps) < 40, `${jumps}`);
});

pageTest("the help sheet lists the keys and gives the focus back", async (page) => {
  await open(page);
  await page.keyboard.press("?");
  await untilText(page, "[role=dialog]", "Next solution");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await untilStep(page, 1);
});

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 1920, height: 1080 },
]) {
  pageTest(
    `the whole of Watch fits a projector of ${viewport.width} by ${viewport.height}`,
    { viewport },
    async (page) => {
      await open(page, "goal=all&step=784");
      await untilText(page, ".place", "of 24,038");
      const { y, height } = await page.locator(".transport").boundingBox();
      assert.ok(y + height <= viewport.height, `${y + height}`);
    },
  );
}

pageTest("the keys still work after a jump by number, and after a choice by pointer", async (page) => {
  await open(page);
  for (const key of ["g", "9", "9", "Enter"]) await page.keyboard.press(key);
  await untilStep(page, 99);
  await page.keyboard.press("ArrowRight");
  await untilStep(page, 100);
  const strategy = await reach(page, "combobox", "Strategy");
  await strategy.focus();
  await strategy.dispatchEvent("pointerdown");
  await strategy.selectOption("vectors");
  await page.keyboard.press("ArrowRight");
  await untilStep(page, 1);
  assert.equal((await snapshot(page)).strategy, "vectors");
});

pageTest("the board and its buttons fit on one screen of a phone or a projector", PHONE, async (page) => {
  for (const [width, height, mayScroll] of [
    [320, 568, true],
    [375, 667],
    [740, 360, true],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await open(page, "step=784");
    await frames(page);
    const top = mayScroll ? (await page.locator(".board").boundingBox()).y : 0;
    for (const part of [".board", ".narration", width > 1000 ? ".counters" : ".buttons"]) {
      const box = await page.locator(part).boundingBox();
      assert.ok(
        box.y + box.height - top <= height,
        `${part} ends at ${box.y + box.height} of ${width} by ${height}`,
      );
    }
  }
});
