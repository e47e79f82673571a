import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { browserSuite } from "../support/browser.js";
import { assertWorks, playerIn, press, untilStep, untilText } from "../support/player.js";
import { blocksOf, project } from "../support/recipes.js";

const { pageTest } = browserSuite();
const [SEARCH, SHOW] = blocksOf("Jupyter").map(({ code }) => code);
const TALL = { viewport: { width: 1280, height: 1400 }, allowConsole: /Failed to load resource/ };

/** Gives the address of a notebook, in a server of the test's own that is under a sub-path, as on a hub. */
async function serveNotebook(t, sources) {
  const root = project(t, "Jupyter", "week-3/player");
  const cells = sources.map((source) => ({
    cell_type: "code",
    source,
    metadata: {},
    outputs: [],
    execution_count: null,
  }));
  const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
  writeFileSync(
    join(root, "week-3/queens.ipynb"),
    JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 4 }),
  );
  const token = randomUUID();
  const flags = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--ServerApp.base_url=/user/ada/",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const env = { ...process.env, HOME: join(root, ".home"), JUPYTER_TOKEN: token };
  const server = spawn("jupyter-lab", flags, { cwd: root, env, stdio: ["ignore", "ignore", "pipe"] });
  const stop = () => server.kill() && once(server, "exit");
  for await (const line of createInterface(server.stderr)) {
    const [lab] = line.match(/http:\/\/127\.0\.0\.1:\d+\/user\/ada\/lab/) ?? [];
    if (!lab) continue;
    server.stderr.resume();
    return { address: `${lab}/tree/week-3/queens.ipynb?token=${token}`, stop };
  }
  throw new Error("JupyterLab did not start.");
}

function notebookTest(name, sources, body) {
  pageTest(name, TALL, async (page, t) => {
    const { address, stop } = await serveNotebook(t, sources);
    try {
      page.setDefaultTimeout(90_000);
      await page.goto(address);
      await page.getByText(/Python 3.*\| Idle/).waitFor();
      await page.getByRole("menuitem", { name: "Run", exact: true }).click();
      await page.getByRole("menuitem", { name: "Run All Cells", exact: true }).click();
      await body(page);
    } finally {
      await page.goto("about:blank");
      await stop();
    }
  });
}

const cellCount = (page) => page.locator(".jp-Cell").count();

notebookTest("a cell shows a search, whose keys are not the notebook's", [SEARCH], async (page) => {
  await assertWorks(page);
  const cells = await cellCount(page);
  for (const key of ["Home", "ArrowRight", "b", "a", "d", "d"]) await page.keyboard.press(key);
  await untilStep(page, 1);
  assert.equal(await cellCount(page), cells);
});

notebookTest(
  "show plays a function from a cell, and does so again once the notebook is reopened",
  [SHOW],
  async (page) => {
    const assertPlays = async () => {
      await untilText(page, "backtrack-player .source", "def extend(n, board)");
      await playerIn(page).getByRole("slider", { name: "Timeline" }).click();
      await page.keyboard.press("Home");
      await press(page, "Step forward");
      await untilText(page, "backtrack-player .stack", "extend");
      await page.keyboard.press("End");
      await untilText(page, "backtrack-player .narration", "[1, 3, 0, 2]");
    };
    await assertPlays();
    const saved = page.waitForResponse(
      (response) => response.request().method() === "PUT" && /ipynb/.test(response.url()),
    );
    await page.getByRole("menuitem", { name: "File", exact: true }).click();
    await page.getByRole("menuitem", { name: /^Save Notebook(?! As)/ }).click();
    await saved;
    await page.reload();
    await assertPlays();
  },
);
