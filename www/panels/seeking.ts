import type { View } from "../kit/view.ts";
import { waitView } from "../kit/wait.ts";
import type { Stage } from "../model/stage.ts";
import type { Show } from "./show.ts";

/** How far a long move has come, with a way to stop it. */
export const seekingView = (stage: Stage, show: Pick<Show, "transport">): View =>
  waitView(stage, () => show.transport.moving, {
    doing: "Searching",
    cancel: () => show.transport.stop(),
    style: "seeking",
  });
