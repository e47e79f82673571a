import type { Surface } from "../../kit/surface.ts";
import type { Point } from "./drawing.ts";

export interface Gestures {
  hover(point: Point | undefined): void;
  tap(point: Point): void;
  pan(x: number, y: number): void;
  /** Says whether there is anything to zoom. */
  zoom(factor: number, x: number): boolean;
}

/** A press that moves further than this is a drag. */
const TAP_PIXELS = 6;

export function listenForGestures(surface: Surface, gestures: Gestures): void {
  const { element } = surface;
  const pressed = new Map<number, Point>();
  let travelled = 0;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    travelled = pressed.size === 0 ? 0 : Number.POSITIVE_INFINITY;
    pressed.set(event.pointerId, surface.locate(event));
  });
  element.addEventListener("pointermove", (event) => {
    const [before, now] = [pressed.get(event.pointerId), surface.locate(event)];
    if (!before) return gestures.hover(now);
    pressed.set(event.pointerId, now);
    travelled += Math.hypot(now.x - before.x, now.y - before.y);
    if (travelled < TAP_PIXELS) return;
    gestures.hover(undefined);
    gestures.pan((now.x - before.x) / pressed.size, (now.y - before.y) / pressed.size);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return;
    const reach = (point: Point): number => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    gestures.zoom(reach(now) / reach(before), (now.x + other.x) / 2);
  });
  element.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId) && travelled < TAP_PIXELS) gestures.tap(surface.locate(event));
  });
  element.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  element.addEventListener("pointerleave", () => gestures.hover(undefined));
  element.addEventListener(
    "wheel",
    (event) => {
      const { ctrlKey, deltaX, deltaY, deltaMode } = event;
      // Up and down, the wheel is always the page's. A trackpad's pinch sets ctrlKey.
      if (!ctrlKey && Math.abs(deltaX) <= Math.abs(deltaY)) return;
      const notches = ctrlKey ? (deltaY * (deltaMode === 0 ? 1 : 30)) / 100 : 0;
      if (!gestures.zoom(Math.exp(-Math.max(-1, Math.min(1, notches))), surface.locate(event).x)) return;
      gestures.pan(-deltaX, 0);
      event.preventDefault();
    },
    { passive: false },
  );
}
