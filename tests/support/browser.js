import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chromium, firefox } from "playwright-core";
import sirv from "sirv";
import { serve } from "../../scripts/serve.ts";
import { findChromium, findFirefox } from "../../scripts/system.ts";

/**
 * Scrollbars are shown, since on Windows they take room from the page.
 * playwright-core is pinned: from 1.66 it sends a command that Firefox ESR 153 does not know.
 */
export const launch = (name, args) =>
  name === "firefox"
    ? firefox.launch({ channel: "moz-firefox", executablePath: findFirefox() })
    : chromium.launch({ executablePath: findChromium(), args, ignoreDefaultArgs: ["--hide-scrollbars"] });

const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/**
 * Starts a browser and a server over the repository for one test file. Gives `pageTest`, whose
 * tests fail on any page error, and `site`, whose `origin` is set once the tests run.
 */
export function browserSuite(browserName = "chromium", args = []) {
  const site = {};
  const missing =
    browserName === "firefox" && !process.env.CI && !findFirefox() && "Firefox is not installed";
  before(async () => {
    if (missing) return;
    Object.assign(site, await serve(sirv(".", { dev: true })), { browser: await launch(browserName, args) });
  });
  after(async () => {
    await site.browser?.close();
    site.server?.close();
  });

  function pageTest(name, ...rest) {
    const body = rest.pop();
    const { allowConsole, skip = missing, timeout, ...options } = rest[0] ?? {};
    test(name, { skip, timeout }, async (t) => {
      const context = await site.browser.newContext({
        ...DESKTOP,

        baseURL: site.origin,
        ...options,
      });
      context.setDefaultTimeout(20_000);
      const errors = [];
      // Firefox reports what a policy blocks as an error of the page.
      context.on("weberror", (error) => {
        const text = error.error().stack || `${error.error()}`;
        if (!allowConsole?.test(text)) errors.push(text);
      });
      context.on("console", (message) => {
        if (message.location().url.endsWith("/favicon.ico")) return;
        if (message.type() === "error" && !allowConsole?.test(message.text())) errors.push(message.text());
      });
      try {
        await body(await context.newPage(), t);
        assert.deepEqual(errors, []);
      } finally {
        await context.close();
      }
    });
  }
  return { pageTest, site };
}
