import { type Browser, chromium, type Page } from "playwright-core";
import sirv from "sirv";
import type * as api from "../../www/api.ts";
import { serve } from "../serve.ts";
import { findChromium } from "../system.ts";

declare global {
  const BacktrackPlayer: typeof api;
  /** What the benchmark watches from inside a page. */
  const probe: { wasmBytes(): number; heldBytes(): number; longestTask: number };
}

/** Runs before the page's own scripts. `__name` is what the TypeScript loader adds to functions. */
const PROBE = `
  globalThis.__name = (value) => value;
  globalThis.probe = { wasmBytes: () => 0, longestTask: 0 };
  probe.heldBytes = () => (gc(), performance.memory.usedJSHeapSize + probe.wasmBytes());
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    probe.wasmBytes = () => instance.exports.memory.buffer.byteLength;
    return instance;
  };
  // A ticker sees every gap between tasks; the browser itself reports only those over 50 ms.
  let last = performance.now();
  setInterval(() => {
    probe.longestTask = Math.max(probe.longestTask, performance.now() - last);
    last = performance.now();
  }, 1);
`;

export type Visit = <T>(query: string, use: (page: Page) => Promise<T>) => Promise<T>;

/** Gives `work` a way to open the site afresh, with a cold cache each time. */
export async function withSite(work: (visit: Visit) => Promise<void>): Promise<void> {
  const { server, origin } = await serve(sirv("dist", { dev: true }));
  const args = ["--js-flags=--expose-gc --max-old-space-size=4096", "--enable-precise-memory-info"];
  const browser: Browser = await chromium.launch({ executablePath: findChromium(), args });
  console.log(`Chromium ${browser.version()}`);
  try {
    await work(async (query, use) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.addInitScript(PROBE);
      await page.goto(`${origin}/?${query}`);
      await page
        .locator("backtrack-player")
        .evaluate((player: HTMLElementTagNameMap["backtrack-player"]) => player.ready);
      try {
        return await use(page);
      } finally {
        await page.close();
      }
    });
  } finally {
    await browser.close();
    server.close();
  }
}
