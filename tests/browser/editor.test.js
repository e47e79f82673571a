/** The Sudoku editor. */
import assert from "node:assert/strict";
import { browserSuite, PHONE } from "../support/browser.js";
import { choose, open, press, snapshot, untilText } from "../support/player.js";

const { pageTest } = browserSuite();
const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const inGrid = (page) =>
  page
    .locator(".sudoku-editor input")
    .evaluateAll((inputs) => inputs.map(({ value }) => value || ".").join(""));
const inBox = async (page) => (await page.getByLabel("A puzzle as text").inputValue()).replace(/\s/g, "");
const marked = (page) =>
  page
    .locator(".sudoku-editor [aria-invalid=true]")
    .evaluateAll((inputs) => inputs.map(({ ariaLabel }) => ariaLabel));

async function typeSmall(page, keys) {
  await open(page, "problem=sudoku");
  for (const name of ["Edit puzzle", "Empty 4×4"]) await press(page, name);
  await page.getByLabel("Row 1, column 1", { exact: true }).focus();
  await page.keyboard.type(keys);
}

pageTest("what was typed outlasts every way of closing the editor", async (page) => {
  await typeSmall(page, "1.3 02");
  for (const close of [
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(100, 400),
    () => press(page, "Close"),
    async () => {
      for (const problem of ["queens", "sudoku"]) await choose(page, "Problem", problem);
    },
  ]) {
    await close();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await press(page, "Edit puzzle");
    assert.deepEqual([await inGrid(page), await inBox(page)], Array(2).fill("1.3..2.........."));
  }
});

pageTest("the grid and the text follow each other, and what they show is what is used", async (page) => {
  await typeSmall(page, "4");
  await page.getByLabel("A puzzle as text").fill(`board = ${PUZZLE.replaceAll(".", "X")}`);
  assert.equal(await inGrid(page), PUZZLE);
  await page.getByLabel("Row 1, column 3", { exact: true }).fill("4");
  const edited = PUZZLE.replace(".", "4");
  assert.equal(await inBox(page), edited);
  await press(page, "Use this puzzle");
  assert.equal((await snapshot(page)).clues.join(""), edited.replaceAll(".", "0"));
});

pageTest("an error marks its cells, is in view on a phone, and moves nothing", PHONE, async (page) => {
  for (const [keys, message, cells] of [
    ["1..1", "contradict", ["Row 1, column 1", "Row 1, column 4"]],
    ["....7", "go up to 4", ["Row 2, column 1"]],
    [".q", "“q”", ["Row 1, column 2"]],
  ]) {
    await typeSmall(page, "");
    const use = page.getByRole("button", { name: "Use this puzzle" });
    const before = await use.boundingBox();
    await page.keyboard.type(keys);
    await untilText(page, ".fault", message);
    assert.deepEqual([await marked(page), await use.boundingBox()], [cells, before]);
    assert.ok(before.y + before.height < 740);
    await use.click();
    await page.locator(`[aria-label='${cells.at(-1)}']:focus`).waitFor();
  }
});

pageTest("one puzzle is picked from a file of several", async (page) => {
  await open(page, "problem=sudoku");
  await press(page, "Edit puzzle");
  const second = PUZZLE.replaceAll("5", ".");
  const buffer = Buffer.from(`# Two puzzles\r\n${PUZZLE} 1.2\r\n${second} 7.1\r\n`);
  await page.locator("input[type=file]").setInputFiles({ name: "two.sdm", mimeType: "text/plain", buffer });
  await page
    .getByRole("combobox", { name: "Which puzzle" })
    .selectOption({ label: "Puzzle 2, line 3: 27 clues" });
  assert.equal(await inGrid(page), second);
  await press(page, "Use this puzzle");
  assert.equal((await snapshot(page)).clues.join(""), second.replaceAll(".", "0"));
});
