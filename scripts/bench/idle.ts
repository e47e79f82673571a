import type { Page } from "playwright-core";
import type { Visit } from "./page.ts";
import { report } from "./report.ts";

/** Neither strategy comes to its end. */
const ENDLESS_SUDOKU = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
const HARDEST = [
  `problem=sudoku&puzzle=${ENDLESS_SUDOKU}`,
  `problem=sudoku&puzzle=${ENDLESS_SUDOKU}&strategy=forward-checking&goal=all&tree=whole`,
  "n=64&strategy=forward-checking&goal=all&tree=whole",
  "mode=compare&n=64",
];
const SAMPLE_MS = 250;

/** The seconds until the page's thread is idle after `begin`, and how many of them it worked. */
async function untilIdle(
  page: Page,
  begin: () => Promise<unknown>,
): Promise<{ elapsed: number; worked: number }> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const worked = async (): Promise<number> =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
      ?.value ?? 0;
  const [start, before] = [performance.now(), await worked()];
  await begin();
  let [elapsed, last] = [0, before];
  for (let quiet = 0; quiet < 4 && elapsed < 60; ) {
    await page.waitForTimeout(SAMPLE_MS);
    const now = await worked();
    quiet = now - last < 0.005 ? quiet + 1 : 0;
    if (quiet === 0) elapsed = (performance.now() - start) / 1000;
    last = now;
  }
  return { elapsed, worked: last - before };
}

/** Puts players with these options in place of the site's own. */
const mount = (page: Page, queries: string[]) => (): Promise<void> =>
  page.evaluate((all) => {
    const players = all.map((query) => {
      const player = document.createElement("backtrack-player");
      for (const [name, value] of new URLSearchParams(query)) player.setAttribute(name, value);
      return player;
    });
    document.querySelector("main")?.replaceChildren(...players);
  }, queries);

/** What players cost while nobody touches them. */
export async function benchIdle(visit: Visit): Promise<void> {
  const waits: number[] = [];
  for (const query of HARDEST)
    waits.push((await visit("n=1", (page) => untilIdle(page, mount(page, [query])))).elapsed);
  const each = waits.map((wait) => wait.toFixed(1)).join(", ");
  report("Until a paused player is idle, in the hardest views", Math.max(...waits), "s", { atMost: 5 }, each);

  const many = Array.from({ length: 50 }, (_, index) => [...HARDEST, "mode=count&n=16"][index % 5] ?? "");
  const [one, all] = [
    await visit("n=1", (page) => untilIdle(page, mount(page, many.slice(0, 1)))),
    await visit("n=1", (page) => untilIdle(page, mount(page, many))),
  ];
  const times = `${all.worked.toFixed(1)} s, ${one.worked.toFixed(1)} s`;
  report(
    "Work on a page of 50 such players, against one",
    all.worked / one.worked,
    "×",
    { atMost: 3 },
    times,
  );
}
