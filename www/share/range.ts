/** Exports of a range of steps. */
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { breathe, throwIfAborted } from "../engine/slices.ts";
import type { Source } from "../engine/source.ts";
import type { Stage } from "../player/stage.ts";
import { problemOf } from "../problems/index.ts";
import { plainText } from "../problems/problem.ts";
import { grouped } from "../views/format.ts";
import { FONT, paintScene, type Shape } from "../views/scene.ts";
import { blankCanvas, boardPicture } from "./pictures.ts";

export const MOST_STEPS = { gif: 500, csv: 200_000 };
export type RangeFormat = keyof typeof MOST_STEPS;

const GIF = { side: 440, caption: 76, font: 15, colours: 64, shortestDelay: 100, lastDelay: 2500 };

interface Writer {
  add(source: Source, isLast: boolean): void;
  finish(): Blob;
}

function csvWriter({ playback: { moment }, settings }: Stage): Writer {
  const fields = { ...problemOf(moment).fields(settings), safe: "safe" };
  const keys = Object.values(fields);
  const lines = [
    `${["step", "event", ...Object.keys(fields), "depth", ...Object.keys(moment.snapshot.counters)]}\r\n`,
  ];
  return {
    add(source) {
      const { step, event, depth, counters } = source.snapshot();
      const values: Record<string, unknown> = { ...event };
      lines.push(
        `${[step, event.kind, ...keys.map((key) => values[key]), depth, ...Object.values(counters)]}\r\n`,
      );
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

function gifWriter({ settings, palette }: Stage): Writer {
  const [width, height] = [GIF.side, GIF.side + GIF.caption];
  const context = blankCanvas(width, height);
  const encoder = GIFEncoder();
  return {
    add(source, isLast) {
      const moment = source.moment();
      context.font = `${GIF.font}px ${FONT}`;
      const lines = wrap(
        plainText(problemOf(moment).narrate(moment, settings)),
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
      paintScene(
        context,
        { width, height, shapes: [...boardPicture(moment, settings, GIF.side).shapes, ...caption] },
        palette,
        1,
      );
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

/** Works on a copy of the search, so the player stays where it is. */
export async function exportRange(
  stage: Stage,
  format: RangeFormat,
  [from, to]: [bigint, bigint],
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  if (to < from)
    throw new RangeError(
      `The range must run forward, but step ${grouped(from)} comes after step ${grouped(to)}.`,
    );
  const steps = to - from + 1n;
  if (steps > MOST_STEPS[format]) {
    throw new RangeError(
      `A ${format.toUpperCase()} holds at most ${grouped(MOST_STEPS[format])} steps, and that range has ${grouped(steps)}.`,
    );
  }
  const writer = (format === "gif" ? gifWriter : csvWriter)(stage);
  const source = stage.playback.source.copy();
  try {
    // The last step is sought first, so that one past the end is refused before any work is done.
    await source.seek({ step: to }, { signal });
    await source.seek({ step: from }, { signal });
    for (let done = 1; done <= steps; done++) {
      writer.add(source, done === Number(steps));
      source.step(1);
      onProgress(done / Number(steps));
      await breathe();
      throwIfAborted(signal);
    }
    return writer.finish();
  } finally {
    source.dispose();
  }
}
