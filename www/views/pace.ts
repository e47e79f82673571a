import type { Stage } from "../player/stage.ts";
import { changeDetector } from "./dom.ts";

/** Text changes no oftener than this while steps are blurred, so that it does not flicker. */
const BLURRED_TEXT_MS = 400;

/** Gives a function that says whether a view made of text has something new to show. */
export function textPace(stage: Stage): (now: number, ...inputs: unknown[]) => boolean {
  const changed = changeDetector();
  return (now, ...inputs) => {
    const { blurred, moment } = stage.playback;
    return changed(blurred ? Math.floor(now / BLURRED_TEXT_MS) : moment, stage.settings, ...inputs);
  };
}
