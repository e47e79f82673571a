import { type CountProgress, type CountResult, checkCountable, timedCount } from "../../engine/count.ts";
import { isAbort } from "../../engine/slices.ts";
import type { Stage, View } from "../../player/stage.ts";
import { chartScene, type Series } from "../../views/chart.ts";
import { button, changeDetector, fill, h, panel, setText } from "../../views/dom.ts";
import { handBack } from "../../views/fields.ts";
import { counted, duration, grouped, messageOf } from "../../views/format.ts";
import { Surface } from "../../views/surface.ts";

/** Up to here a count takes well under a second, so it starts by itself. */
const LARGEST_UNASKED = 16;
const ROWS_SHOWN = 8;

type Result = CountResult & { milliseconds: number };

/** Counts every n up to the chosen one, and shows the totals and the time growing. */
export function totalsView(
  stage: Stage,
  sizeOf: () => number,
): View & { result(n: number): Result | undefined } {
  const results = new Map<number, Result>();
  const surface = new Surface(stage);
  const [sizeChanged, resultsChanged] = [changeDetector(), changeDetector()];
  let run: { work: AbortController; n: number; progress?: CountProgress } | undefined;
  let refusal = "";

  const stop = (): void => {
    run?.work.abort();
    run = undefined;
    stage.redraw();
  };
  const start = async (): Promise<void> => {
    stop();
    const work = new AbortController();
    const chosen = sizeOf();
    // The chosen n comes first, as it is the question; the smaller ones take a sixth as long again.
    const sizes = [chosen, ...Array.from({ length: chosen - 1 }, (_, index) => index + 1)];
    try {
      for (const n of sizes.filter((size) => !results.has(size))) {
        const onProgress = (progress: CountProgress): void => {
          run = { work, n, progress };
          stage.redraw();
        };
        run = { work, n };
        results.set(n, await timedCount(n, { signal: work.signal, onProgress }));
      }
    } catch (error) {
      if (!isAbort(error)) refusal = messageOf(error);
    }
    if (run?.work === work) stop();
  };

  const answer = h("p", { class: "answer", role: "status" });
  const [bar, left] = [h("progress", { "aria-label": "Counting" }), h("span", { class: "note" })];
  const action = button("", () => (run ? stop() : start()), { class: "primary" });
  const body = h("tbody");
  const heads = ["n", "Solutions", "Families", "Time"].map((text) => h("th", { scope: "col" }, text));
  const table = h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body);
  const key = h(
    "p",
    { class: "note" },
    "A family is a solution with its rotations and reflections. Times are this device's, summed over its cores.",
  );

  return {
    result: (n) => results.get(n),
    element: panel(
      "totals",
      "How many solutions?",
      [],
      h("div", { class: "row lede" }, answer, action, bar, left),
      h("div", { class: "growth" }, table, surface.element),
      key,
    ),
    draw() {
      const n = sizeOf();
      if (stage.visible && sizeChanged(n)) {
        refusal = "";
        stop();
        try {
          checkCountable(n);
          if (n <= LARGEST_UNASKED) start();
        } catch (error) {
          refusal = messageOf(error);
        }
      }
      const result = results.get(n);
      const known =
        result &&
        `${counted(n, "queen")}: ${counted(result.total, "solution")}, in ${grouped(result.fundamental)} ${result.fundamental === 1n ? "family" : "families"}`;
      setText(answer, refusal || known || `${counted(n, "queen")}: ${run ? "counting…" : "not counted yet"}`);
      setText(action, run ? "Cancel" : "Count them");
      if (!run && result && action.matches(":focus")) handBack(action);
      action.hidden = !run && Boolean(result || refusal);
      bar.hidden = !run;
      bar.value = run?.progress?.fraction ?? 0;
      setText(
        left,
        run?.progress
          ? `n = ${run.n}, about ${duration(Math.max(1000, run.progress.secondsLeft * 1000))} left`
          : "",
      );

      const shown = [...results].filter(([size]) => size <= n).sort(([a], [b]) => a - b);
      const series = (label: string, paint: Series["paint"], value: (of: Result) => number): Series => ({
        label,
        paint,
        points: shown
          .map(([size, of]) => ({ n: size, value: value(of), isExact: true }))
          .filter((point) => point.value > 0),
      });
      const lines = [
        series("Solutions", "solution", ({ total }) => Number(total)),
        series("Milliseconds", "accent", ({ milliseconds }) => milliseconds),
      ];
      surface.paint([results.size, n], (room) =>
        chartScene(
          { series: lines, sizes: Array.from({ length: n }, (_, index) => index + 1), chosen: n },
          room,
        ),
      );
      if (!resultsChanged(results.size, n)) return;
      const rows = shown
        .slice(-ROWS_SHOWN)
        .map(([size, { total, fundamental, milliseconds }]) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, `${size}`),
            ...[grouped(total), grouped(fundamental), duration(milliseconds)].map((text) =>
              h("td", {}, text),
            ),
          ),
        );
      fill(body, ...rows);
    },
    dispose() {
      stop();
      surface.dispose();
    },
  };
}
