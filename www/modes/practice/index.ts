import type { Mode, Stage } from "../../player/stage.ts";
import { changeDetector, fill, h } from "../../views/dom.ts";
import { segments } from "../../views/fields.ts";
import { placeActivity } from "./place.ts";
import { predictActivity } from "./predict.ts";
import { replayActivity } from "./replay.ts";

const ACTIVITIES = { place: placeActivity, predict: predictActivity, replay: replayActivity };
const TITLES = { place: "Place them", predict: "Predict", replay: "Replay a log" };

/** One of three activities. Without the toolbar, it is that one alone. */
export function practiceMode(stage: Stage): Mode {
  const tabs = segments("Activity", (activity) => stage.change({ activity }));
  const box = h("div");
  const changed = changeDetector();
  let current: Mode | undefined;
  const activity = (): Mode | undefined => {
    if (changed(stage.settings.activity)) {
      current?.dispose?.();
      current = ACTIVITIES[stage.settings.activity](stage);
      fill(box, current.element);
    }
    return current;
  };
  return {
    element: h("div", { class: "practice" }, tabs.element, box),
    get shortcuts() {
      return current?.shortcuts ?? [];
    },
    get clock() {
      return activity()?.clock;
    },
    get tree() {
      return activity()?.tree;
    },
    draw(now) {
      tabs.show(stage.settings.activity, stage.settings.panels.includes("toolbar") ? TITLES : {});
      activity()?.draw(now);
    },
    dispose: () => current?.dispose?.(),
  };
}
