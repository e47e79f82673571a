import { h } from "../kit/dom.ts";
import type { Palette } from "../kit/palette.ts";
import { Refusal } from "../kit/refusal.ts";
import { paintScene, type Scene } from "../kit/scene.ts";
import type { Moment } from "../model/moment.ts";
import type { Picture } from "../model/view.ts";

/** Pixels to a unit of the scene: enough for a slide or a printed page. */
const PNG_RATIO = 3;

export const boardPicture = (picture: Picture, moment: Moment, side: number): Scene =>
  picture.scene(moment, { width: side, height: side, ratio: 1, em: 14 }, { progress: 1 });

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = h("canvas", { width: Math.round(width), height: Math.round(height) }).getContext("2d", {
    willReadFrequently: true,
  });
  if (!context) throw new Refusal("The browser has no memory left for a picture.");
  return context;
}

export function sceneToPng(scene: Scene, palette: Palette): Promise<Blob> {
  const context = blankCanvas(scene.width * PNG_RATIO, scene.height * PNG_RATIO);
  paintScene(context, scene, palette, PNG_RATIO);
  return new Promise((resolve, reject) => {
    context.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Refusal("The browser could not make the PNG.")),
    );
  });
}

/** The colours as every program reads them. A browser may give `color(srgb …)` or `oklch(…)`. */
export function plainPalette(palette: Palette): Palette {
  const entries = Object.entries(palette).map(([paint, colour]) => {
    const context = blankCanvas(1, 1);
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha = 255] = context.getImageData(0, 0, 1, 1).data;
    const channels = [red, green, blue];
    return [paint, alpha < 255 ? `rgba(${channels},${(alpha / 255).toFixed(2)})` : `rgb(${channels})`];
  });
  return Object.fromEntries(entries);
}
