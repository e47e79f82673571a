import type { Moment } from "../engine/types.ts";
import type { Settings } from "./options.ts";
import type { Playback } from "./playback.ts";
import type { Mode, Stage } from "./stage.ts";

/** Gives a function that tells the host page what has changed since the last frame. */
export function eventTeller(stage: Stage, mode: () => Mode | undefined): () => void {
  const look = (): { playback: Playback; moment: Moment; settings: Settings; view: string } => ({
    playback: stage.playback,
    moment: stage.playback.moment,
    settings: stage.settings,
    view: `${mode()?.clock?.step} ${JSON.stringify(mode()?.tree?.zoom())}`,
  });
  let told = look();
  return () => {
    const [before, now] = [told, look()];
    told = now;
    const { snapshot } = now.moment;
    const { atEnd, isPlayed } = now.playback;
    // A listener may change anything, so all was read first.
    if (now.settings !== before.settings || now.view !== before.view) stage.emit("change", null);
    if (now.moment === before.moment) return;
    stage.emit("step", snapshot);
    const passedOne = isPlayed && snapshot.counters.solutions > before.moment.snapshot.counters.solutions;
    if (snapshot.event.kind === "solution" || passedOne) stage.emit("solution", snapshot);
    if (atEnd) stage.emit("finish", snapshot);
  };
}
