import { button, h } from "../kit/dom.ts";
import { capitalised, grouped, quoted } from "../kit/format.ts";
import type { Palette } from "../kit/palette.ts";
import { Refusal } from "../kit/refusal.ts";
import type { View } from "../kit/view.ts";
import { readCount } from "../model/options.ts";
import type { Stage } from "../model/stage.ts";
import type { PlainShow } from "../panels/show.ts";
import { type Exports, FIGURE_NAMES, type Figure } from "./figures.ts";
import { Saver } from "./files.ts";
import { plainPalette, sceneToPng } from "./pictures.ts";
import { exportRange, MOST_STEPS, type RangeFormat } from "./range.ts";
import { sceneToSvg } from "./svg.ts";

const USUAL_RANGE = 99n;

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

function fileOf({ title, scene, text }: Figure, format: string, palette: Palette): Blob | Promise<Blob> {
  if (format === "txt" || !scene) return new Blob([text?.() ?? ""], { type: "text/plain" });
  if (format === "png") return sceneToPng(scene(), palette);
  return new Blob([sceneToSvg(scene(), plainPalette(palette), title())], { type: "image/svg+xml" });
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
  const row = (label: string, ...children: (Node | string)[]): HTMLElement =>
    h("div", { class: "row export" }, h("b", {}, label), ...children);

  const figureRows = FIGURE_NAMES.map((what) => {
    const buttons = (["png", "svg", "txt"] as const).map((format) =>
      offer(what, format, ({ name, show, figures: { [what]: figure } }) => {
        const step = show ? `-step-${show.transport.moment.step}` : "";
        if (figure)
          saver.save(`${name}-${what}${step}.${format}`, () => fileOf(figure, format, stage.palette));
      }),
    );
    return { what, buttons, element: row(capitalised(what), ...buttons) };
  });
  const field = (label: string): HTMLInputElement =>
    h("input", { class: "range", inputmode: "numeric", "aria-label": label });
  const [from, to] = [field("First step"), field("Last step")];
  const range = (format: RangeFormat): HTMLElement =>
    offer("steps", format, ({ name, show }) => {
      if (!show) return;
      saver.save(`${name}-steps.${format}`, (work, onProgress) =>
        exportRange(stage, show, format, [readStep(from), readStep(to)], work, onProgress),
      );
    });
  const gif = range("gif");
  const limits = `A GIF holds up to ${grouped(MOST_STEPS.gif)} steps, and a CSV up to ${grouped(MOST_STEPS.csv)}.`;
  const steps = h(
    "div",
    { class: "form" },
    row("Steps", from, "to", to, gif, range("csv")),
    h("p", { class: "note" }, limits),
  );
  const element = h(
    "div",
    { class: "form" },
    ...figureRows.map((each) => each.element),
    steps,
    saver.element,
  );

  return {
    element,
    draw() {
      const { figures, show } = exports() ?? {};
      [element.hidden, steps.hidden] = [!figures, !show];
      for (const { what, buttons, element: own } of figureRows) {
        const { scene, text } = figures?.[what] ?? {};
        for (const [index, control] of buttons.entries()) control.hidden = ![scene, scene, text][index];
        own.hidden = !scene && !text;
      }
      if (!show) return;
      gif.hidden = !show.view.picture;
      // There may be no timeline to have looked for the end.
      show.transport.extent.survey();
      // A field shows its default only until it is typed in.
      const [first, last] = usualRange(show);
      [from.defaultValue, to.defaultValue] = [`${first}`, `${last}`];
    },
    dispose: () => saver.dispose(),
  };
}
