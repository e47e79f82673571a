import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureMkDocs } from "../../scripts/system.ts";
import { browserSuite } from "../support/browser.js";
import { assertWorks, frames, playerIn, ready, untilStep, untilText } from "../support/player.js";
import { needing } from "../support/programs.js";
import { scratchFolder, serveFolder } from "../support/scratch.js";

const { pageTest } = browserSuite();
const fixture = (name) => `/tests/fixtures/${name}.html`;
const frameOf = async (page) => (await page.locator("iframe").elementHandle()).contentFrame();

pageTest(
  "from a file, one script and one element are a whole embed, and the address is left alone",
  async (page) => {
    const url = pathToFileURL("tests/fixtures/element.html").href;
    await page.goto(url);
    await assertWorks(page);
    assert.equal(page.url(), url);
  },
);

pageTest("offline.html makes no request at all", { offline: true }, async (page, t) => {
  const file = join(scratchFolder(t), "queens.html");
  cpSync("dist/offline.html", file);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${pathToFileURL(file)}?n=6`);
  await assertWorks(page);
  assert.deepEqual(requests, [`${pathToFileURL(file)}?n=6`]);
});

pageTest("the site works under a sub-path, and asks for nothing outside it", async (page, t) => {
  const folder = scratchFolder(t);
  cpSync("dist", join(folder, "cs 101/week-3"), { recursive: true });
  const base = `${await serveFolder(t, folder)}/cs%20101/week-3/`;
  const strays = [];
  page.on("request", (request) => request.url().startsWith(base) || strays.push(request.url()));
  await page.goto(`${base}?n=6`);
  await assertWorks(page);
  assert.deepEqual(strays, []);
});

pageTest("it works in a frame that may only run scripts", async (page) => {
  await page.goto(fixture("sandbox"));
  await assertWorks(await frameOf(page));
});

pageTest("a cross-origin frame reports its height and obeys its parent alone", async (page, t) => {
  await page.goto(`${fixture("cross-origin")}?origin=${await serveFolder(t, ".")}`);
  const untilMessage = (type, id) =>
    page
      .waitForFunction(
        ([wanted, key]) => messages.find((data) => data.type === wanted && data.id === key),
        [type, id],
      )
      .then((handle) => handle.jsonValue());
  let ids = 0;
  const command = async (message) => {
    await page.evaluate((data) => frame.contentWindow.postMessage(data, "*"), {
      type: "backtrack-command",
      id: ++ids,
      ...message,
    });
    return untilMessage("backtrack-reply", ids);
  };
  await untilMessage("backtrack-ready");
  await page.waitForFunction(() => frame.height > 600);
  const inner = await frameOf(page);
  await assertWorks(inner);
  assert.ok(await inner.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  assert.equal((await untilMessage("backtrack-solution")).detail.counters.nodes, "32");

  assert.equal((await command({ command: "seek", target: { step: "10" } })).snapshot.step, "10");
  await inner.evaluate(() => postMessage({ type: "backtrack-command", command: "forward" }, "*"));
  assert.equal((await command({ command: "back" })).snapshot.step, "9");
  assert.match((await command({ command: "toString" })).error, /The commands are/);
  assert.match((await command({ command: "set", attributes: { onclick: "x" } })).error, /not an attribute/);
  assert.match((await command({ command: "set", attributes: { n: "<b>9</b>" } })).error, /from 1 to 64/);
  await command({ command: "set", attributes: { n: 5, panels: "narration" } });
  await page.waitForFunction(() => frame.height < 200);
});

pageTest("a strict policy with 'wasm-unsafe-eval' is enough", async (page) => {
  await page.goto(fixture("csp-allowed"));
  await assertWorks(page);
});

pageTest(
  "a strict policy without it gets a message that says what to change",
  { allowConsole: /Content Security Policy/ },
  async (page) => {
    await page.goto(fixture("csp-blocked"));
    await untilText(page, "[role=alert]", "add 'wasm-unsafe-eval' to script-src");
    await assert.rejects(ready(page), /wasm-unsafe-eval/);
  },
);

for (const [script, message] of [
  ["delete globalThis.WebAssembly", "WebAssembly turned off"],
  ["WebAssembly.validate = () => false", "lacks WebAssembly SIMD"],
]) {
  pageTest(`after "${script}" it says why it cannot run`, async (page) => {
    await page.addInitScript(script);
    await page.goto(fixture("element"));
    await untilText(page, "[role=alert]", message);
  });
}

pageTest("a host's CSS changes nothing inside, and ours nothing outside", async (page) => {
  const looks = async (name) => {
    await page.goto(fixture(name));
    await assertWorks(page);
    await page.mouse.move(0, 0);
    return page.locator(".narration, .play, .line, .counters").evaluateAll((elements) =>
      elements.map((element) => {
        const { color, font, letterSpacing, textTransform, whiteSpace, direction, backgroundColor } =
          getComputedStyle(element);
        return [
          color,
          font,
          letterSpacing,
          textTransform,
          whiteSpace,
          direction,
          backgroundColor,
          element.offsetHeight,
        ];
      }),
    );
  };
  assert.deepEqual(await looks("element"), await looks("hostile-css"));
  assert.equal(
    await page.getByText("The host's own").evaluate((button) => getComputedStyle(button).borderRadius),
    "0px",
  );
});

pageTest(
  "in a scaled reveal.js deck it is sharp, and arrows step it only while it has the focus",
  { viewport: { width: 1800, height: 1100 } },
  async (page) => {
    await page.goto(fixture("reveal"));
    await page.waitForFunction(() => Reveal.isReady());
    await page.keyboard.press("ArrowRight");
    await assertWorks(page);
    const [pixels, onScreen] = await page
      .locator(".board canvas")
      .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
    assert.ok((await page.evaluate(() => Reveal.getScale())) > 1.2 && Math.abs(pixels - onScreen) < 4);
    await page.getByRole("slider", { name: "Timeline" }).click();
    await untilStep(page, 146);
    await page.keyboard.press("ArrowRight");
    await untilStep(page, 147);
    assert.equal(await page.evaluate(() => Reveal.getIndices().h), 1);
    await page.mouse.click(5, 5);
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.evaluate(() => Reveal.getIndices().h), 2);
  },
);

pageTest(
  "in a MkDocs site it works, and N is its own key rather than the next page",
  needing("python"),
  async (page, t) => {
    const folder = scratchFolder(t);
    cpSync("tests/fixtures/mkdocs", folder, { recursive: true });
    cpSync("dist/backtrack-player.js", join(folder, "docs/backtrack-player.js"));
    execFileSync(ensureMkDocs(), ["build", "--quiet"], { cwd: folder });
    await page.goto(await serveFolder(t, join(folder, "site")));
    await assertWorks(page);
    await page.keyboard.press("Home");
    await page.keyboard.press("n");
    await untilStep(page, 285);
    await frames(page);
    await playerIn(page).evaluate((player) => player.blur());
    await page.keyboard.press("n");
    await page.waitForURL(/next/);
  },
);

pageTest("its signs are whole on a page that is not UTF-8", async (page, t) => {
  const file = join(scratchFolder(t), "old.html");
  const script = pathToFileURL("dist/backtrack-player.js");
  writeFileSync(
    file,
    `<meta charset="windows-1252"><script src="${script}"></script><backtrack-player step="784" extras="notation">`,
  );
  await page.goto(pathToFileURL(file).href);
  await untilText(page, ".vector", "V[2] − V[6]");
  assert.ok(readFileSync(script).every((byte) => byte < 128));
});

pageTest("it takes the room that there is in a parent that fits its content", async (page) => {
  await page.setViewportSize({ width: 700, height: 800 });
  const parents = [
    "display:flex",
    "display:flex;flex-flow:column;align-items:center",
    "display:grid;place-items:center",
    "float:left",
  ];
  for (const style of parents) {
    await page.goto(fixture("blank"));
    await page.setContent(
      `<script src="/dist/backtrack-player.js"></script><div style="${style}"><backtrack-player></backtrack-player></div>`,
    );
    await ready(page);
    const { width } = await playerIn(page).boundingBox();
    assert.ok(width > 600 && width <= 700, `${style} gives ${width}`);
  }
});
