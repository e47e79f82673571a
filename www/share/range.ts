/** Exports of a range of steps. */

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { grouped } from "../kit/format.ts";
import { Refusal } from "../kit/refusal.ts";
import { FONT, paintScene, type Shape } from "../kit/scene.ts";
import type { Work } from "../kit/work.ts";
import type { Moment } from "../model/moment.ts";
import { plainText } from "../model/sentence.ts";
import { land, type OnProgress } from "../model/source.ts";
import type { Stage } from "../model/stage.ts";
import type { PlainView } from "../model/view.ts";
import type { PlainShow } from "../panels/show.ts";
import { boundPassed, outsideExcerpt } from "../playback/bounds.ts";
import type { OnSaving } from "./files.ts";
import { blankCanvas, boardPicture } from "./pictures.ts";

export const MOST_STEPS = { gif: 500, csv: 200_000 };
export type RangeFormat = keyof typeof MOST_STEPS;

const GIF = { side: 440, caption: 76, font: 15, colours: 64, shortestDelay: 100, lastDelay: 2500 };

interface Writer {
  add(moment: Moment, isLast: boolean): void;
  finish(): Blob;
}

/** A spreadsheet rounds a number to 15 digits, but leaves 1_234_567_890_123_456 alone. */
const cell = (value: unknown): unknown =>
  typeof value === "bigint" && value >= 1e15 ? grouped(value).replaceAll(",", "_") : value;

function csvWriter(view: PlainView): Writer {
  const lines: string[] = [];
  return {
    add(moment) {
      const row = view.row?.(moment) ?? { step: moment.step };
      if (lines.length === 0) lines.push(`${Object.keys(row)}\r\n`);
      lines.push(`${Object.values(row).map(cell)}\r\n`);
    },
    finish: () => new Blob(lines, { type: "text/csv" }),
  };
}

function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    if (lines.length > 0 && fits(`${lines.at(-1)} ${word}`)) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}

function gifWriter(view: PlainView, { settings, palette }: Stage): Writer {
  const [width, height] = [GIF.side, GIF.side + GIF.caption];
  const context = blankCanvas(width, height);
  const encoder = GIFEncoder();
  return {
    add(moment, isLast) {
      const board = view.picture ? boardPicture(view.picture, moment, GIF.side).shapes : [];
      context.font = `${GIF.font}px ${FONT}`;
      const lines = wrap(
        plainText(view.narrate(moment)),
        (line) => context.measureText(line).width < width - 24,
      );
      const caption = lines.map(
        (text, index): Shape => ({
          text,
          x: 12,
          y: GIF.side + GIF.font * (1 + 1.35 * index),
          size: GIF.font,
          fill: "text",
          align: "start",
        }),
      );
      paintScene(context, { width, height, shapes: [...board, ...caption] }, palette, 1);
      const { data } = context.getImageData(0, 0, width, height);
      const colours = quantize(data, GIF.colours);
      const delay = isLast ? GIF.lastDelay : Math.max(GIF.shortestDelay, 1000 / settings.speed);
      encoder.writeFrame(applyPalette(data, colours), width, height, { palette: colours, delay });
    },
    finish() {
      encoder.finish();
      return new Blob([encoder.bytes()], { type: "image/gif" });
    },
  };
}

/** Works on a copy of the source, so the player stays where it is. */
export async function exportRange(
  stage: Stage,
  { transport, view }: PlainShow,
  format: RangeFormat,
  [from, to]: [bigint, bigint],
  work: Work,
  onProgress: OnSaving,
): Promise<Blob> {
  if (to < from)
    throw new Refusal(
      `The range must run forward, but step ${grouped(from)} comes after step ${grouped(to)}.`,
    );
  const steps = to - from + 1n;
  if (steps > MOST_STEPS[format]) {
    throw new Refusal(
      `A ${format.toUpperCase()} holds at most ${grouped(MOST_STEPS[format])} steps, and that range has ${grouped(steps)}.`,
    );
  }
  const { bounds } = transport;
  if (boundPassed(bounds, from) !== undefined || boundPassed(bounds, to) !== undefined)
    throw outsideExcerpt(bounds);
  const writer = format === "gif" ? gifWriter(view, stage) : csvWriter(view);
  const source = transport.source.copy?.();
  if (!source) throw new Refusal("These steps cannot be exported.");
  try {
    // The last step is sought first, so that one past the end is refused before any work is done.
    for (const step of [to, from]) {
      const tell: OnProgress = ({ step: reached }) =>
        onProgress(Number(reached) / Number(step || 1), `Seeking… step ${grouped(reached)}`);
      land(await source.locate({ step }, work, tell), work);
    }
    for (let done = 1; done <= steps; done++) {
      writer.add(source.moment(), done === Number(steps));
      source.step(1);
      onProgress(done / Number(steps));
      await work.pace();
    }
    return writer.finish();
  } finally {
    source.dispose();
  }
}
