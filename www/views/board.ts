import type { Stage, View } from "../player/stage.ts";
import { problemOf } from "../problems/index.ts";
import { CellCursor } from "./cells.ts";
import { textPace } from "./pace.ts";
import type { Scene } from "./scene.ts";
import { type Room, Surface } from "./surface.ts";

const ANIMATION_MS = 320;

/** The problem's own picture. It is a function of the moment, so nothing stray can stay on it. */
export function boardView(stage: Stage): View {
  const surface = new Surface(stage);
  const cursor = new CellCursor(surface, () => stage.redraw());
  const isDue = textPace(stage);
  surface.element.classList.add("board");
  return {
    element: surface.element,
    draw(now) {
      const { preview, changedAt, playing, blurred } = stage.playback;
      const { moment, previous } = preview ? { ...preview, previous: undefined } : stage.playback;
      const { settings } = stage;
      const problem = problemOf(moment);
      const duration = playing ? Math.min(ANIMATION_MS, 900 / settings.speed) : ANIMATION_MS;
      const elapsed =
        previous && !stage.reducedMotion ? Math.min(Math.max(now - changedAt, 0) / duration, 1) : 1;
      if (elapsed < 1) stage.redraw();
      const progress = 1 - (1 - elapsed) ** 3;
      const describe = (room: Room): Scene => {
        const scene = problem.scene(moment, room, { settings, previous, progress, blurred });
        const ending =
          (!preview && stage.playback.atEnd && stage.playback.ending?.shapes(room, settings)) || [];
        return {
          ...scene,
          shapes: [...scene.shapes, ...ending, ...cursor.ring(problem.cells(moment, room, settings))],
        };
      };
      surface.paint([moment, settings, progress, cursor.shown], describe, blurred);
      if (isDue(now, cursor.shown, surface.room))
        cursor.update(problem.cells(stage.playback.moment, surface.room, settings));
    },
    dispose: () => surface.dispose(),
  };
}
