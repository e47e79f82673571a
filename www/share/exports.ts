import { button, h } from "../kit/dom.ts";
import { grouped, quoted } from "../kit/format.ts";
import { Refusal } from "../kit/refusal.ts";
import type { Scene } from "../kit/scene.ts";
import type { View } from "../kit/view.ts";
import { readCount } from "../model/options.ts";
import { plainText } from "../model/sentence.ts";
import type { Stage } from "../model/stage.ts";
import type { PlainShow } from "../panels/show.ts";
import { Saver } from "./files.ts";
import { boardPicture, plainPalette, sceneToPng } from "./pictures.ts";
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

/** The steps that follow this one or, near the end, those that led there. */
function usualRange({ transport: { moment, extent, bounds } }: PlainShow): [bigint, bigint] {
  const end = extent.isComplete ? extent.reached : bounds.to;
  const last = end !== undefined && end < moment.step + USUAL_RANGE ? end : moment.step + USUAL_RANGE;
  return [last - USUAL_RANGE > bounds.from ? last - USUAL_RANGE : bounds.from, last];
}

function readStep({ value }: HTMLInputElement): bigint {
  const step = readCount(value);
  if (step === undefined) throw new Refusal(`A step must be a whole number, not ${quoted(value)}.`);
  return step;
}

/** Buttons that save whatever is on show when they are pressed. */
export function exportsView(stage: Stage, exports: () => Exports | undefined): Required<View> {
  const saver = new Saver();
  const offer = (what: string, format: string, run: (current: Exports) => void): HTMLElement =>
    button(
      format.toUpperCase(),
      () => {
        const current = exports();
        if (current) run(current);
      },
      { class: "small", "aria-label": `Save the ${what} as ${format.toUpperCase()}` },
    );
  const file = (
    what: string,
    format: string,
    make: (current: Exports) => Blob | Promise<Blob>,
  ): HTMLElement =>
    offer(what, format, (current) =>
      saver.save(`${current.name}-${what}-step-${current.show.transport.moment.step}.${format}`, () =>
        make(current),
      ),
    );
  // A button is hidden while it has no scene.
  const pictures = (
    what: string,
    describe: (current: Exports) => [Scene | undefined, string],
  ): HTMLElement[] =>
    ["png", "svg"].map((format) =>
      file(what, format, (current) => {
        const [scene, title] = describe(current) as [Scene, string];
        return format === "png"
          ? sceneToPng(scene, stage.palette)
          : new Blob([sceneToSvg(scene, plainPalette(stage.palette), title)], { type: "image/svg+xml" });
      }),
    );
  const field = (label: string): HTMLInputElement =>
    h("input", { class: "range", inputmode: "numeric", "aria-label": label });
  const [from, to] = [field("First step"), field("Last step")];
  const range = (format: RangeFormat): HTMLElement =>
    offer("steps", format, ({ name, show }) =>
      saver.save(`${name}-steps.${format}`, (work, onProgress) =>
        exportRange(stage, show, format, [readStep(from), readStep(to)], work, onProgress),
      ),
    );
  const row = (label: string, ...children: (Node | string)[]): HTMLElement =>
    h("div", { class: "row export" }, h("b", {}, label), ...children);

  const images = pictures(
    "board",
    ({
      show: {
        view,
        transport: { moment },
      },
    }) => [view.picture && boardPicture(view.picture, moment, BOARD_SIDE), plainText(view.narrate(moment))],
  );
  const text = file(
    "board",
    "txt",
    ({ show }) => new Blob([show.view.text?.(show.transport.moment) ?? ""], { type: "text/plain" }),
  );
  const boardRow = row("Board", ...images, text);
  const treeRow = row(
    "Tree",
    ...pictures("tree", ({ tree, show }) => [tree, `The search tree at step ${show.transport.moment.step}`]),
  );
  const limits = `A GIF holds up to ${grouped(MOST_STEPS.gif)} steps, and a CSV up to ${grouped(MOST_STEPS.csv)}.`;
  const element = h(
    "div",
    { class: "form" },
    boardRow,
    treeRow,
    row("Steps", from, "to", to, range("gif"), range("csv")),
    h("p", { class: "note" }, limits),
    saver.element,
  );

  return {
    element,
    draw() {
      const current = exports();
      element.hidden = !current;
      if (!current) return;
      const { view, transport } = current.show;
      for (const image of images) image.hidden = !view.picture;
      [text.hidden, boardRow.hidden, treeRow.hidden] = [
        !view.text,
        !view.text && !view.picture,
        !current.tree,
      ];
      // There may be no timeline to have looked for the end.
      transport.extent.survey();
      // A field shows its default only until it is typed in.
      const [first, last] = usualRange(current.show);
      [from.defaultValue, to.defaultValue] = [`${first}`, `${last}`];
    },
    dispose: () => saver.dispose(),
  };
}
