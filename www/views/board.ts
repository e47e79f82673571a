import type { Stage, View } from "../player/stage.ts";
import { problemOf } from "../problems/index.ts";
import { Surface } from "./surface.ts";

const ANIMATION_MS = 320;

/** The problem's own picture. It is a function of the moment, so nothing stray can stay on it. */
export function boardView(stage: Stage): View {
  const surface = new Surface(stage);
  surface.element.classList.add("board");
  return {
    element: surface.element,
    draw(now) {
      const { preview, changedAt, playing, blurred } = stage.playback;
      const { moment, previous } = preview ? { ...preview, previous: undefined } : stage.playback;
      const { settings } = stage;
      const duration = playing ? Math.min(ANIMATION_MS, 900 / settings.speed) : ANIMATION_MS;
      const elapsed =
        previous && !stage.reducedMotion ? Math.min(Math.max(now - changedAt, 0) / duration, 1) : 1;
      if (elapsed < 1) stage.redraw();
      const progress = 1 - (1 - elapsed) ** 3;
      const look = { settings, previous, progress, blurred };
      surface.paint(
        [moment, settings, progress],
        (room) => problemOf(moment).scene(moment, room, look),
        blurred,
      );
    },
    dispose: () => surface.dispose(),
  };
}
