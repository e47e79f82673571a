import { reportLongTasks, type Visit } from "./page.ts";
import { median, report } from "./report.ts";

/** The two readers at their limits. */
export async function benchPractice(visit: Visit): Promise<void> {
  await visit("mode=practice&activity=replay", async (page) => {
    const checkRow = (queens: number): Promise<number> =>
      page.evaluate(async (count) => {
        const text = "1 ".repeat(count);
        const start = performance.now();
        await BacktrackPlayer.check(text);
        return performance.now() - start;
      }, queens);
    const [small, large]: [number[], number[]] = [[], []];
    for (let round = 0; round < 3; round++) {
      small.push(await checkRow(100_000));
      large.push(await checkRow(1_000_000));
    }
    report(
      "Checking 1,000,000 queens on one row, against 100,000",
      median(large) / median(small),
      "×",
      { atMost: 20 },
      `${median(large).toFixed(0)} ms`,
    );

    await reportLongTasks(page, "while checking them", () => checkRow(1_000_000));

    const box = await page.locator(".paste").elementHandle();
    const files = await page.evaluateHandle(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([`size 8\n${"safe 1 1\n".repeat(1_999_999)}`], "log.txt"));
      return dataTransfer;
    });
    await reportLongTasks(page, "while loading a log of 2,000,000 lines", async () => {
      await box?.dispatchEvent("drop", { dataTransfer: files });
      await page.getByText("Log line").first().waitFor();
    });
  });
}
