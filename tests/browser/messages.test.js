/** A message stands beside its input, is in view, moves nothing, and stays until it is mended. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { browserSuite, PHONE } from "../support/browser.js";
import { pointer } from "../support/pixels.js";
import { enter, frames, open, press, reach, untilText } from "../support/player.js";

const { pageTest } = browserSuite();
const floating = (page) => page.locator(".message.floating");
const layout = (page) =>
  page
    .locator(".root")
    .evaluate((root) =>
      [...root.querySelectorAll("button, .card")]
        .filter(
          (element) => element.offsetParent && !element.closest(".message, .setup, .position, .heading"),
        )
        .map((element) => Math.round(element.getBoundingClientRect().top + scrollY)),
    );

for (const [screen, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  pageTest(
    `on a ${screen}, each field's message is beside it and in view, and moves nothing`,
    options,
    async (page) => {
      for (const [query, label, text, message] of [
        ["n=4", "Number of queens", "x", "from 1 to 64"],
        ["n=4", "Go to step", "x", "whole number"],
        ["n=4", "Go to solution", "9", "no solution 9"],
        ["problem=subset-sum", "Numbers", "100,200, 300", "ambiguous"],
        ["mode=count&n=4", "Queens to solve for", "0", "from 1 to 1,000,000"],
        ["mode=practice&activity=predict&n=4&to=9", "From step", "10", "must not come after"],
      ]) {
        await open(page, query);
        await reach(page, "textbox", label);
        await frames(page, 20);
        const before = await layout(page);
        await enter(page, label, text);
        await untilText(page, ".message", message);
        const note = await floating(page).boundingBox();
        const field = await page.getByRole("textbox", { name: label, exact: true }).boundingBox();
        const { width, height } = page.viewportSize();
        const gap = Math.max(note.y - field.y - field.height, field.y - note.y - note.height);
        assert.ok(
          gap >= 0 && gap < 12 && note.x < field.x + field.width && field.x < note.x + note.width,
          label,
        );
        assert.ok(
          note.x >= 0 && note.y >= 0 && note.x + note.width <= width && note.y + note.height <= height,
          label,
        );
        assert.deepEqual(await layout(page), before, label);
      }
    },
  );
}

pageTest(
  "on a phone, the verdict on pasted text is in view, and picking a board moves nothing",
  PHONE,
  async (page) => {
    for (const [activity, text, selector, verdict] of [
      ["replay", "hello", ".verdict", "no calls"],
      ["place", "2 4 1 x", ".read-as", "Line 1"],
      ["place", "[0, 1, 2, 3]\n[1, 3, 0, 2]", ".summary", "2 boards"],
    ]) {
      await open(page, `mode=practice&activity=${activity}`);
      await page.locator("textarea").fill(text);
      await press(page, "Check");
      await untilText(page, selector, verdict);
      await frames(page);
      const { y, height } = await page.locator(selector).boundingBox();
      assert.ok(y >= 0 && y + height <= page.viewportSize().height + 1, text);
    }
    const second = page.locator(".boards button").last();
    const top = () => second.evaluate((button) => button.getBoundingClientRect().top + scrollY);
    const before = await top();
    await second.click();
    await untilText(page, ".narration", "Solved");
    assert.equal(await top(), before);
  },
);

pageTest("an error stays until it is mended, whatever else is done meanwhile", async (page) => {
  await open(page, "problem=subset-sum");
  await enter(page, "Numbers", "3, x");
  await enter(page, "Target", "y");
  await untilText(page, ".message", "target must");
  await enter(page, "Target", "7");
  for (const name of ["Step forward", "Whole tree"]) await press(page, name);
  await reach(page, "textbox", "Numbers");
  await untilText(page, ".message", "item 2 is “x”");
  assert.equal(await page.getByLabel("Numbers", { exact: true }).inputValue(), "3, x");
  await enter(page, "Numbers", "3, 4");
  await page.locator(".message span").waitFor({ state: "detached" });
  await enter(page, "Target", "y");
  await untilText(page, ".message", "target must");
  await page.keyboard.press("Escape");
  await page.locator(".message span").waitFor({ state: "detached" });
});

pageTest("an entry that was refused because of another is taken once that allows it", async (page) => {
  await open(page, "mode=practice&activity=predict&to=20");
  await enter(page, "From step", "50");
  await untilText(page, ".message", "must not come after");
  await enter(page, "To step", "80");
  await page.waitForURL(/from=50&to=80/);
  assert.equal(await page.locator(".message").textContent(), "");
});

pageTest("a message echoes no control character", async (page) => {
  for (const name of ["theme", "n", "given"]) {
    await open(page, `${name}=a%1B%07%E2%80%AEb`);
    assert.match(await page.locator(".message").textContent(), /“a\ufffd{3}b”/);
  }
});

pageTest("a hint on a solved board says that it is solved", async (page) => {
  await open(page, "mode=practice&n=4&board=r2c1,r4c2,r1c3,r3c4");
  await page.keyboard.press("h");
  await untilText(page, ".advice", "This board is solved");
});

pageTest("Save as text writes the size that has just been typed", async (page) => {
  await open(page, "mode=count&n=4");
  await untilText(page, ".single", "1,000 queens");
  await page.getByLabel("Queens to solve for").fill("24");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as text")]);
  assert.equal(readFileSync(await download.path(), "utf8").split(" ").length, 24);
});

pageTest("a double click in Predict is one answer, on the board or on the button", async (page) => {
  await open(page, "mode=practice&activity=predict&n=4");
  await untilText(page, ".answer", "12 to go");
  const click = await pointer(page, 4, "dblclick");
  await click(1, 1);
  await click(3, 2);
  await page.getByRole("button", { name: "Take the last queen back" }).dblclick();
  await click(4, 2);
  await untilText(page, ".answer", "4 of 4 right");
});

pageTest(
  "a second paste replaces the first unless that is being edited, and Clear empties the box",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    await open(page, "mode=practice&activity=replay");
    const box = page.locator("textarea");
    const paste = async (text) => {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await box.press("ControlOrMeta+v");
    };
    for (const log of ["size 4\nplace 1 1\nplace 2 2", "size 5\nplace 9 9"]) {
      await paste(log);
      await untilText(page, ".verdict", `Log line ${log.split("\n").length}`);
      assert.equal(await box.inputValue(), log);
    }
    await box.fill("size ");
    await paste("6");
    assert.equal(await box.inputValue(), "size 6");
    await press(page, "No remove");
    await page.locator(".replay .board").waitFor();
    await press(page, "Clear");
    assert.deepEqual(
      [
        await box.inputValue(),
        await page.locator(".verdict").textContent(),
        await page.locator(".board").count(),
      ],
      ["", "", 0],
    );
  },
);

pageTest("an error that is no refusal is reported as a bug, even if it is a RangeError", async (page) => {
  await open(page, "n=4");
  await page.evaluate(() => {
    window.bugs = [];
    addEventListener("error", (event) => {
      bugs.push(event.error.message);
      event.preventDefault();
    });
    window.BigUint64Array = class {
      constructor() {
        throw new RangeError("Invalid length");
      }
    };
  });
  await press(page, "Count");
  await untilText(page, ".message", "Something went wrong");
  assert.deepEqual(await page.evaluate(() => bugs), ["Invalid length"]);
});
