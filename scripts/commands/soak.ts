/** Plays at top speed for ten minutes, and reports what that does to memory. */
import { withSite } from "../bench/page.ts";
import { MEGABYTE, report } from "../bench/report.ts";
import { ensureChromium } from "../system.ts";
import "./build.ts";

const MINUTES = 10;

ensureChromium();
await withSite((visit) =>
  visit("n=40&goal=all&speed=10000000&autoplay", async (page) => {
    const held: number[] = [];
    while (held.length < MINUTES) {
      await page.waitForTimeout(60_000);
      held.push((await page.evaluate(() => probe.heldBytes())) / MEGABYTE);
    }
    const steps = await page.evaluate(() =>
      Number(document.querySelector("backtrack-player")?.snapshot?.step),
    );
    report(`Steps played in ${MINUTES} minutes`, steps / 1e6, "million", { atLeast: MINUTES * 60 });
    report(
      "Memory gained after the first minute",
      Math.max(...held) - (held[0] ?? 0),
      "MB",
      { atMost: 3 },
      held.map((value) => value.toFixed(1)).join(", "),
    );
  }),
);
