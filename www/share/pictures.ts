import type { Moment } from "../engine/types.ts";
import type { Settings } from "../player/options.ts";
import { problemOf } from "../problems/index.ts";
import { h } from "../views/dom.ts";
import type { Palette } from "../views/palette.ts";
import { paintScene, type Scene } from "../views/scene.ts";

/** Pixels to a unit of the scene: enough for a slide or a printed page. */
const PNG_RATIO = 3;

export function boardPicture(moment: Moment, settings: Settings, side: number): Scene {
  return problemOf(moment).scene(
    moment,
    { width: side, height: side, ratio: 1, em: 14 },
    { settings, progress: 1 },
  );
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = h("canvas", { width: Math.round(width), height: Math.round(height) }).getContext("2d", {
    willReadFrequently: true,
  });
  if (!context) throw new Error("The browser has no memory left for a picture.");
  return context;
}

export function sceneToPng(scene: Scene, palette: Palette): Promise<Blob> {
  const context = blankCanvas(scene.width * PNG_RATIO, scene.height * PNG_RATIO);
  paintScene(context, scene, palette, PNG_RATIO);
  return new Promise((resolve, reject) => {
    context.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The browser could not make the PNG.")),
    );
  });
}
