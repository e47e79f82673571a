import type { State } from "../model/resolve.ts";
import type { ModeStage } from "../problems/mode.ts";

/** What every part of one player shares. */
export type Services = Omit<ModeStage, "part" | "watched" | "settings" | "start" | "identity">;

/** Gives each part its own stage: the same services, but in sight only while that part is on show. */
export function stageFor(
  services: Services,
  state: () => State,
  watched: ModeStage["watched"],
  isOnShow: () => boolean,
): ModeStage {
  const { redraw, report, until, change, openSheet, closeSheet, score, keeper } = services;
  return {
    ...{ redraw, report, until, change, openSheet, closeSheet, score, keeper, watched },
    part: (isPartOnShow) => stageFor(services, state, watched, () => isOnShow() && isPartOnShow()),
    get settings() {
      return state().settings;
    },
    get start() {
      return state().outset.start;
    },
    get identity() {
      return state().outset.identity;
    },
    get visible() {
      return services.visible && isOnShow();
    },
    get isAwaited() {
      return services.isAwaited && isOnShow();
    },
    get palette() {
      return services.palette;
    },
    get ratio() {
      return services.ratio;
    },
    get reducedMotion() {
      return services.reducedMotion;
    },
  };
}
