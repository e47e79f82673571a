/** Ways to drive and read the first player in a page or a frame. */
import { byColumn, untilDrawn } from "./pixels.js";

export const playerIn = (page) => page.locator("backtrack-player").first();

export async function ready(page) {
  await playerIn(page).evaluate(async (player) => {
    await customElements.whenDefined("backtrack-player");
    await player.ready;
  });
}

export async function open(page, query = "") {
  await page.goto(`/dist/index.html?${query}`);
  await ready(page);
}

/** The snapshot as JSON has it, with counts as strings. */
export const snapshot = (page) =>
  playerIn(page).evaluate((player) => JSON.parse(JSON.stringify(player.snapshot)));

export const untilStep = (page, step) =>
  page.waitForFunction(
    (wanted) => document.querySelector("backtrack-player").snapshot?.step === BigInt(wanted),
    `${step}`,
  );

export const seek = (page, target) =>
  playerIn(page).evaluate((player, to) => player.seek(to).then(() => player.ready), target);

export const setAttributes = (page, attributes) =>
  playerIn(page).evaluate((player, values) => {
    for (const [name, value] of Object.entries(values)) {
      if (value === null) player.removeAttribute(name);
      else player.setAttribute(name, value);
    }
    return player.ready;
  }, attributes);

/** A control, once the menu or the fold that holds it has been opened as a user would. */
export async function reach(page, role, name) {
  const control = page.getByRole(role, { name, exact: true });
  // The inner locator is relative, so it must start from a page or a frame.
  const root = page.goto ? page : (page.page?.() ?? page);
  // While it is hidden, its name also takes in any text that is kept from screen readers.
  const titled = root
    .getByRole(role, { includeHidden: true })
    .filter({ has: root.locator(`b:text-is(${JSON.stringify(name)})`) });
  const has = root.getByRole(role, { name, exact: true, includeHidden: true }).or(titled);
  const openers = page.locator(".menu, .controls:has(.rest[hidden])").filter({ has });
  const opener = openers.locator("[aria-expanded=false]:visible").first();
  await control.or(opener).first().waitFor();
  if ((await control.count()) === 0) await opener.click();
  return control;
}

export const press = async (page, name) => (await reach(page, "button", name)).click();

export const choose = async (page, name, value) => (await reach(page, "combobox", name)).selectOption(value);

export const untilText = (page, selector, text) =>
  page.locator(selector, { hasText: text }).first().waitFor();

export const frames = (page, count = 2) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

export async function enter(page, label, text) {
  const field = await reach(page, "textbox", label);
  await field.fill(text);
  await field.press("Enter");
}

/** A player of 6 queens is in this page or frame, and can be taken to its first solution. */
export async function assertWorks(frame) {
  await ready(frame);
  await press(frame, "Next solution");
  await untilText(frame, ".narration", "Solution 1 is (2, 4, 6, 1, 3, 5)");
  await untilDrawn(frame, 6, byColumn([2, 4, 6, 1, 3, 5]));
}

/** The program's state, in Program mode. */
export const programState = (page) => playerIn(page).evaluate((player) => player.program);

export const untilProgramStep = (page, step) =>
  page.waitForFunction((wanted) => document.querySelector("backtrack-player").program?.step === wanted, step);

/** Pastes a program into a new draft. */
export async function paste(page, source) {
  await press(page, "Paste your code");
  await page.locator(".editing .cm-content:focus").waitFor();
  await page.keyboard.insertText(source);
}

/** The first Run loads Python, which takes a busy machine a while. */
export async function runProgram(page) {
  await press(page, "Run");
  await page.getByRole("button", { name: "Stop" }).first().waitFor();
  await page.getByRole("button", { name: "Run", exact: true }).waitFor({ timeout: 90_000 });
}
