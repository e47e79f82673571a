import assert from "node:assert/strict";
import { browserSuite, PHONE } from "../support/browser.js";
import { untilDrawn } from "../support/pixels.js";
import { frames, open, press, ready, snapshot, untilStep, untilText } from "../support/player.js";

const { pageTest } = browserSuite();
const picture = (page) => page.locator(".tree canvas").evaluate((canvas) => canvas.toDataURL());

/** The picture once the tree has fetched all that is in view. */
async function settledPicture(page) {
  for (let before; ; await frames(page, 30)) {
    const now = await picture(page);
    if (now === before) return now;
    before = now;
  }
}

/** What a pointer meets on its way across the first level of the tree. */
async function nodesAcross(page) {
  await settledPicture(page);
  const { x, y, width } = await page.getByRole("tree").boundingBox();
  const met = new Set();
  for (let across = 60; across < width; across += 24) {
    await page.mouse.move(x + across, y + 34);
    await frames(page);
    met.add((await page.locator(".narration").textContent()).match(/^Preview. Row (\d), column 1/)?.[1]);
  }
  return [...met].filter(Boolean);
}

/** The middle of the lowest filled node on the current path. */
const currentNode = (page) =>
  page.locator(".tree canvas").evaluate((canvas) => {
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const isAccent = (x, y) => data[4 * (y * width + x)] === 0x20 && data[4 * (y * width + x) + 2] === 0xd3;
    const { left, top } = canvas.getBoundingClientRect();
    for (let y = height - 1; y > 4; y--) {
      for (let x = 0; x < width; x++)
        if (isAccent(x, y) && isAccent(x + 6, y)) return { x: left + x + 3, y: top + y - 9 };
    }
  });

pageTest("pointing at a node previews its board, and choosing it seeks there", async (page) => {
  await open(page, "n=4&step=21");
  await frames(page, 4);
  const { x, y } = await currentNode(page);
  const { x: left, width } = await page.getByRole("tree").boundingBox();
  await page.mouse.move(left + width - 70, y);
  await untilText(page, ".narration", "Preview. Row 4, column 3 fails its test");
  await untilDrawn(page, 4, [
    { row: 1, col: 1 },
    { row: 4, col: 2 },
  ]);
  assert.equal((await snapshot(page)).step, "21");
  await page.mouse.click(x, y);
  await untilStep(page, 22);
});

for (const tree of ["path", "whole"]) {
  pageTest(`arrow keys walk the ${tree} tree, and Enter goes to a node`, async (page) => {
    await open(page, `goal=all&step=3000&tree=${tree}`);
    await page.getByRole("tree").focus();
    for (let ups = 0; ups < 9; ups++) await page.keyboard.press("ArrowUp");
    for (const key of ["ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
    await untilText(
      page,
      "[role=treeitem]",
      "Row 1, column 1, already searched, leads to 227 nodes and 4 solutions.",
    );
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await untilStep(page, 9);
  });
}

pageTest("a branch past the first solution is gone to, as a search for all", async (page) => {
  await open(page, "n=4&step=4");
  await page.getByRole("tree").focus();
  for (const key of ["ArrowUp", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await page.waitForURL(/goal=all/);
  assert.deepEqual((await snapshot(page)).queens, [{ row: 3, col: 1 }]);
});

pageTest("the whole tree pinches and pans under fingers", PHONE, async (page) => {
  await open(page, "n=6&goal=all&tree=whole");
  await page.getByRole("tree").scrollIntoViewIfNeeded();
  await frames(page, 20);
  const { x, y } = await page.getByRole("tree").boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = async (...stages) => {
    for (const [index, offsets] of stages.entries()) {
      const touchPoints = offsets.map((offset, id) => ({ x: x + offset, y: y + 100, id }));
      await session.send("Input.dispatchTouchEvent", {
        type: index === 0 ? "touchStart" : "touchMove",
        touchPoints,
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await frames(page, 20);
    return picture(page);
  };
  const fitted = await picture(page);
  assert.equal(await touch([200], [150], [100]), fitted, "a tree that fits has nowhere to pan to");
  const zoomed = await touch([150, 190], [120, 220], [60, 280]);
  assert.notEqual(zoomed, fitted);
  assert.notEqual(await touch([200], [150], [100]), zoomed);
  assert.equal((await snapshot(page)).step, "0");
});

pageTest("the current path shows to its full depth inside a folded subtree", async (page) => {
  const depthShown = async (step) => {
    await open(page, `n=12&goal=all&tree=whole&step=${step}`);
    await settledPicture(page);
    return [(await snapshot(page)).depth, (await currentNode(page)).y];
  };
  const [shallow, deep] = [await depthShown(21), await depthShown(77)];
  assert.ok(deep[0] > shallow[0] && deep[1] > shallow[1] + 20, `${shallow} and ${deep}`);
});

pageTest("a zoom goes into the address and comes back from it, wherever the search is", async (page) => {
  await open(page, "goal=all&step=20&tree=whole");
  await press(page, "Zoom in");
  await page.waitForURL(/zoom=x2at0.\d+$/);
  const [address, zoomed] = [page.url(), await nodesAcross(page)];
  assert.ok(zoomed.includes("4") && !zoomed.includes("1") && !zoomed.includes("8"), `${zoomed}`);
  await page.reload();
  await ready(page);
  assert.deepEqual([await nodesAcross(page), page.url()], [zoomed, address]);
  await press(page, "Fit");
  await page.waitForURL((url) => !url.searchParams.has("zoom"));

  await open(page, "goal=all&tree=whole&zoom=3");
  assert.deepEqual(await nodesAcross(page), ["3"]);
  await press(page, "Compare");
  await press(page, "Watch");
  assert.equal((await nodesAcross(page)).length, 8, "a zoom does not outlast its tree");
});

pageTest("a zoom that cannot be shown gets a message", async (page) => {
  for (const [zoom, message] of [
    ["1,1,1", "zoom is 1,1,1, but this tree has no such node"],
    ["9", "no such node"],
    ["0", "zoom must be the choices that lead to a node"],
    ["2x0.5at2", "zoom must be"],
  ]) {
    await open(page, `tree=whole&zoom=${zoom}`);
    await untilText(page, ".message", message);
  }
});

for (const query of ["tree=path", "tree=whole", "tree=whole&zoom=2"]) {
  pageTest(
    `the wheel and a finger scroll the page past ${query}, even once it has the focus`,
    { hasTouch: true },
    async (page) => {
      await open(page, `goal=all&step=3000&${query}`);
      await page.addStyleTag({ content: "body { padding-bottom: 3000px }" });
      const tree = page.getByRole("tree");
      const session = await page.context().newCDPSession(page);
      const wheel = async (x, y) => {
        await page.mouse.move(x, y);
        await page.mouse.wheel(0, 80);
      };
      const swipe = async (x, y) => {
        const touch = (type, ...touchPoints) =>
          session.send("Input.dispatchTouchEvent", { type, touchPoints });
        await touch("touchStart", { x, y });
        for (let by = 20; by <= 100; by += 20) await touch("touchMove", { x, y: y - by });
        await touch("touchEnd");
      };
      for (const scroll of [wheel, swipe]) {
        await tree.focus();
        const [{ x, y, height }, top] = [await tree.boundingBox(), await page.evaluate(() => scrollY)];
        await scroll(x + 100, y + height - 20);
        await page.waitForFunction((before) => scrollY > before + 40, top);
        await frames(page, 10);
      }
    },
  );
}

pageTest("Ctrl and the wheel zoom the whole tree, and a sideways wheel pans it", async (page) => {
  await open(page, "goal=all&tree=whole");
  await page.getByRole("tree").hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await page.waitForURL(/zoom=/);
  const zoomed = page.url();
  await page.mouse.wheel(120, 0);
  await page.waitForURL((url) => url.href !== zoomed && url.searchParams.has("zoom"));
});

pageTest("no panel's heading runs under its picture, at any width", async (page) => {
  for (const query of ["goal=all&step=784&code-language=python", "step=80&tree=whole&code-language=java"]) {
    await open(page, query);
    for (let width = 360; width <= 1560; width += 80) {
      await page.setViewportSize({ width, height: 800 });
      await frames(page, 2);
      const spilling = await page
        .locator(".heading")
        .evaluateAll((all) =>
          all.filter((it) => it.scrollHeight > it.clientHeight + 1).map((it) => it.textContent),
        );
      assert.deepEqual(spilling, [], `at ${width} px`);
    }
  }
});
