import type { Path } from "./moment.ts";

/** The part of the whole tree that is in view. */
export interface Zoom {
  path: Path;
  /** That node's width, in widths of the view. */
  scale: number;
  /** How far across that node the middle of the view is, from 0 to 1. */
  middle: number;
}

const FORM = /^([1-9]\d{0,2}(?:,[1-9]\d{0,2}){0,80})?(?:x([\d.]+)at([\d.]+))?$/;

/** Reads `2,5` or `2,5x3at0.25`, where choices count from 1. */
export function readZoom(text: string): Zoom | undefined {
  const match = FORM.exec(
    text
      .trim()
      .toLowerCase()
      .replace(/(?<=\d)\s+(?=\d)/g, ",")
      .replace(/\s/g, ""),
  );
  const [, choices, scale = 1, middle = 0.5] = match ?? [];
  const zoom = {
    path: choices?.split(",").map((choice) => +choice - 1) ?? [],
    scale: +scale,
    middle: +middle,
  };
  return match && zoom.scale >= 1 && zoom.scale <= 1000 && zoom.middle <= 1 ? zoom : undefined;
}

export function writeZoom({ path, scale, middle }: Zoom): string {
  const part = `x${+scale.toFixed(2)}at${+middle.toFixed(4)}`;
  return `${path.map((index) => index + 1)}${part === "x1at0.5" ? "" : part}`;
}
