import { h } from "../../../kit/dom.ts";
import { joinViews } from "../../../kit/view.ts";
import type { QueensMoment } from "../../../model/search.ts";
import type { Mode, ModeStage } from "../../mode.ts";
import { galleryView } from "./gallery.ts";
import { singleView } from "./single.ts";
import { totalsView } from "./totals.ts";

/** How many solutions there are, what they look like, and one for a huge board. */
export function countMode(stage: ModeStage<QueensMoment>): Mode {
  const totals = totalsView(stage);
  const gallery = galleryView(stage, (n, byFamily) => totals.result(n)?.[byFamily ? "fundamental" : "total"]);
  const views = [totals, gallery, singleView(stage)];
  return {
    ...joinViews(h("div", { class: "count" }, ...views.map(({ element }) => element)), views),
    follow() {},
    shortcuts: [],
  };
}
