import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { findRsvg } from "../../scripts/system.ts";
import { browserSuite } from "../support/browser.js";
import { save, setRange } from "../support/exports.js";
import { open, playerIn, press, seek, snapshot, untilText } from "../support/player.js";

const { pageTest } = browserSuite();
const rowsOf = (csv) =>
  `${csv}`
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(","));

const untilRange = async (page, range) =>
  page.waitForFunction(
    ([fields, wanted]) => `${fields.map(({ value }) => value)}` === wanted,
    [await page.locator("input.range").elementHandles(), `${range}`],
  );

for (const [query, first, last] of [
  ["step=100", 100, 199],
  ["n=6&step=292", 193, 292],
  ["n=6&step=290&panels=toolbar,board", 193, 292],
  ["n=4&step=57", 0, 57],
  ["from=20&to=50&step=50", 20, 50],
]) {
  pageTest(`at ${query}, the range on offer is ${first} to ${last}`, async (page) => {
    await open(page, query);
    await press(page, "Share");
    await untilRange(page, [first, last]);
    const steps = rowsOf(await save(page, "steps as CSV")).map(([step]) => Number(step));
    assert.deepEqual([steps[0], steps.at(-1), steps.length], [first, last, last - first + 1]);
  });
}

pageTest("exports follow the view behind the sheet, but a range that was typed stays", async (page) => {
  await open(page, "n=4&goal=all");
  await press(page, "Share");
  await page.getByLabel("First step").fill("7");
  await seek(page, { step: 52 });
  assert.equal(`${await save(page, "board as TXT")}`, ". . Q .\nQ . . .\n. . . Q\n. Q . .\n");
  await press(page, "One more queen");
  await untilRange(page, [7, 99]);
  assert.equal(`${await save(page, "board as TXT")}`, ". . . . .\n".repeat(5));
  await press(page, "Count");
  await page.getByLabel("First step").waitFor({ state: "hidden" });
});

for (const format of ["CSV", "GIF"]) {
  pageTest(`a ${format} that starts far into a search shows how far it has sought`, async (page) => {
    await open(page, "n=30&goal=all");
    await press(page, "Share");
    await setRange(page, "900000000000000", "900000000000009");
    await press(page, `Save the steps as ${format}`);
    await untilText(page, ".saver", /Seeking… step [1-9]/);
    const first = await page.locator(".saver .note").textContent();
    await page.locator(".saver .note", { hasNotText: first }).waitFor();
    await press(page, "Cancel");
    await untilText(page, ".saver", "Cancelled");
  });
}

pageTest("no number in a CSV has more digits than a spreadsheet keeps, and none loses any", async (page) => {
  for (const step of [10n ** 15n - 1n, 10n ** 20n + 1n]) {
    await open(page, `n=12&strategy=placements&goal=all&step=${step}`);
    await press(page, "Share");
    const rows = rowsOf(await save(page, "steps as CSV"));
    assert.deepEqual(
      rows.flat().filter((cell) => /\d{16}/.test(cell)),
      [],
    );
    const digits = rows.map((row) => row.map((cell) => cell.replaceAll("_", "")));
    assert.deepEqual(
      digits.map(([first]) => BigInt(first)),
      rows.map((_, index) => step + BigInt(index)),
    );
    assert.equal(digits[0][6], (await snapshot(page)).counters.nodes);
  }
});

const NEEDS_RSVG = { skip: !process.env.CI && !findRsvg() && "rsvg-convert is not installed" };
const MODERN_COLOURS =
  "--backtrack-dark-square: oklch(70% 0.1 140); --backtrack-accent: lab(40 50 -40 / 0.8); --backtrack-light-square: color(display-p3 0.9 0.9 0.7)";

for (const [query, style = "", options = {}] of [
  ["step=784"],
  ["step=784&tree=whole", MODERN_COLOURS],
  ["step=784", "", { forcedColors: "active" }],
  ["problem=sudoku&step=40&theme=dark"],
  ["problem=subset-sum&step=12"],
]) {
  const name = `${query}${style && " in a site's colours"}${options.forcedColors ? " in forced colours" : ""}`;
  pageTest(
    `librsvg draws the SVGs of ${name} as the PNGs are`,
    { ...NEEDS_RSVG, ...options },
    async (page) => {
      await open(page, query);
      await playerIn(page).evaluate((player, css) => player.setAttribute("style", css), style);
      await press(page, "Share");
      for (const what of ["board", "tree"]) {
        const input = await save(page, `${what} as SVG`);
        const drawn = execFileSync(findRsvg(), ["--zoom=3"], { input, maxBuffer: 1e8 });
        const pictures = [await save(page, `${what} as PNG`), drawn].map((png) => png.toString("base64"));
        // Of each colour that covers an area of the PNG, the share that is the same in the drawing. Fonts differ.
        const kept = await page.evaluate(async (sources) => {
          const images = sources.map((data) =>
            Object.assign(new Image(), { src: `data:image/png;base64,${data}` }),
          );
          await Promise.all(images.map((image) => image.decode()));
          const { width, height } = images[0];
          const [png, svg] = images.map((image) => {
            const context = new OffscreenCanvas(width, height).getContext("2d");
            context.drawImage(image, 0, 0);
            return context.getImageData(0, 0, width, height).data;
          });
          const colours = new Map();
          for (let at = 0; at < png.length; at += 4) {
            const colour = (png[at] << 16) | (png[at + 1] << 8) | png[at + 2];
            if (!colours.has(colour)) colours.set(colour, { colour: colour.toString(16), all: 0, same: 0 });
            const count = colours.get(colour);
            count.all++;
            if ([0, 1, 2].every((by) => Math.abs(png[at + by] - svg[at + by]) < 12)) count.same++;
          }
          return [...colours.values()].filter(({ all }) => all > 1500);
        }, pictures);
        assert.ok(kept.length >= 2);
        assert.deepEqual(
          kept.filter(({ all, same }) => same < 0.4 * all),
          [],
          what,
        );
      }
    },
  );
}
