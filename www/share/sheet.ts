import { quoted, readCount } from "../player/options.ts";
import type { Stage } from "../player/stage.ts";
import { problemOf } from "../problems/index.ts";
import { plainText } from "../problems/problem.ts";
import { button, h } from "../views/dom.ts";
import { grouped } from "../views/format.ts";
import type { Scene } from "../views/scene.ts";
import { copyField, Saver } from "./files.ts";
import { boardPicture, sceneToPng } from "./pictures.ts";
import { exportRange, MOST_STEPS, type RangeFormat } from "./range.ts";
import { sceneToSvg } from "./svg.ts";

const BOARD_SIDE = 560;
const USUAL_RANGE = 99n;

function exportRows(stage: Stage, tree: Scene | undefined, saver: Saver): HTMLElement[] {
  const { settings, palette, playback } = stage;
  const { moment, extent } = playback;
  const { step, problem: name } = moment.snapshot;
  const problem = problemOf(moment);
  const offer = (what: string, format: string, run: () => void): HTMLElement =>
    button(format.toUpperCase(), run, {
      class: "small",
      "aria-label": `Save the ${what} as ${format.toUpperCase()}`,
    });
  const file = (what: string, format: string, make: () => Blob | Promise<Blob>): HTMLElement =>
    offer(what, format, () => saver.save(`${name}-${what}-step-${step}.${format}`, make));
  const pictures = (what: string, scene: Scene, title: string): HTMLElement[] => [
    file(what, "png", () => sceneToPng(scene, palette)),
    file(what, "svg", () => new Blob([sceneToSvg(scene, palette, title)], { type: "image/svg+xml" })),
  ];

  const last = extent.isComplete && extent.reached < step + USUAL_RANGE ? extent.reached : step + USUAL_RANGE;
  const [from, to] = [step, last].map((value, index) =>
    h("input", {
      class: "range",
      inputmode: "numeric",
      value: `${value}`,
      "aria-label": index ? "Last step" : "First step",
    }),
  );
  const read = (text = ""): bigint => {
    const value = readCount(text);
    if (value === undefined) throw new RangeError(`A step must be a whole number, not ${quoted(text)}.`);
    return value;
  };
  const range = (format: RangeFormat): HTMLElement =>
    offer("steps", format, () =>
      saver.save(`${name}-steps.${format}`, (signal, onProgress) =>
        exportRange(stage, format, [read(from?.value), read(to?.value)], signal, onProgress),
      ),
    );

  const row = (label: string, ...children: (Node | string | undefined)[]): HTMLElement =>
    h("div", { class: "row export" }, h("b", {}, label), ...children);
  const board = pictures(
    "board",
    boardPicture(moment, settings, BOARD_SIDE),
    plainText(problem.narrate(moment, settings)),
  );
  return [
    row(
      "Board",
      ...board,
      file("board", "txt", () => new Blob([problem.text(moment, settings)], { type: "text/plain" })),
    ),
    ...(tree ? [row("Tree", ...pictures("tree", tree, `The search tree at step ${step}`))] : []),
    row("Steps", from, "to", to, range("gif"), range("csv")),
    h(
      "p",
      { class: "note" },
      `A GIF holds up to ${grouped(MOST_STEPS.gif)} steps, and a CSV up to ${grouped(MOST_STEPS.csv)}.`,
    ),
    saver.element,
  ];
}

/** Links, snippets and, for a search on show, exports. */
export function openShareSheet(
  stage: Stage,
  snippets: Record<string, string>,
  tree: Scene | undefined,
): void {
  stage.playback.pause();
  const saver = new Saver();
  const fields = Object.entries(snippets).map(([label, text]) => copyField(label, text));
  const exports = stage.settings.mode === "watch" ? exportRows(stage, tree, saver) : [];
  stage.openSheet("Share", h("div", { class: "form" }, ...fields, ...exports), () => saver.dispose());
}
