import { button, h } from "../kit/dom.ts";
import { grouped, quoted } from "../kit/format.ts";
import { Refusal } from "../kit/refusal.ts";
import type { Scene } from "../kit/scene.ts";
import { readCount } from "../model/options.ts";
import { plainText } from "../model/sentence.ts";
import type { Stage } from "../model/stage.ts";
import type { PlainShow } from "../panels/show.ts";
import { copyField, Saver } from "./files.ts";
import { boardPicture, sceneToPng } from "./pictures.ts";
import { exportRange, MOST_STEPS, type RangeFormat } from "./range.ts";
import { sceneToSvg } from "./svg.ts";

const BOARD_SIDE = 560;
const USUAL_RANGE = 99n;

/** What can be saved of the view on show. */
export interface Exports {
  /** Starts each file's name. */
  name: string;
  show: PlainShow;
  tree: Scene | undefined;
}

function exportRows(stage: Stage, { name, show, tree }: Exports, saver: Saver): HTMLElement[] {
  const { palette } = stage;
  const {
    transport: { moment, extent },
    view,
  } = show;
  const { step } = moment;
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
    if (value === undefined) throw new Refusal(`A step must be a whole number, not ${quoted(text)}.`);
    return value;
  };
  const range = (format: RangeFormat): HTMLElement =>
    offer("steps", format, () =>
      saver.save(`${name}-steps.${format}`, (work, onProgress) =>
        exportRange(stage, show, format, [read(from?.value), read(to?.value)], work, onProgress),
      ),
    );

  const row = (label: string, ...children: (Node | string | undefined)[]): HTMLElement =>
    h("div", { class: "row export" }, h("b", {}, label), ...children);
  const board = [
    ...(view.picture
      ? pictures("board", boardPicture(view.picture, moment, BOARD_SIDE), plainText(view.narrate(moment)))
      : []),
    ...(view.text
      ? [file("board", "txt", () => new Blob([view.text?.(moment) ?? ""], { type: "text/plain" }))]
      : []),
  ];
  return [
    ...(board.length > 0 ? [row("Board", ...board)] : []),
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

/** Links, snippets and, for what is on show, exports. `caveat` says what a link cannot carry. */
export function openShareSheet(
  stage: Stage,
  snippets: Record<string, string>,
  exports: Exports | undefined,
  caveat: string | undefined,
): void {
  exports?.show.transport.pause();
  const saver = new Saver();
  const fields = Object.entries(snippets).map(([label, text]) => copyField(label, text));
  const rows = exports ? exportRows(stage, exports, saver) : [];
  stage.openSheet("Share", h("div", { class: "form" }, caveat && h("p", { class: "caveat" }, caveat), ...fields, ...rows), () => saver.dispose());
}
