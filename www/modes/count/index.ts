import { joinViews, type Mode, momentOf, type Stage } from "../../player/stage.ts";
import { h } from "../../views/dom.ts";
import { galleryView } from "./gallery.ts";
import { singleView } from "./single.ts";
import { totalsView } from "./totals.ts";

/** How many solutions there are, what they look like, and one for a huge board. */
export function countMode(stage: Stage): Mode {
  const sizeOf = (): number => momentOf(stage, "queens").snapshot.n;
  const totals = totalsView(stage, sizeOf);
  const gallery = galleryView(
    stage,
    sizeOf,
    (byFamily) => totals.result(sizeOf())?.[byFamily ? "fundamental" : "total"],
  );
  const views = [totals, gallery, singleView(stage)];
  return {
    ...joinViews(h("div", { class: "count" }, ...views.map(({ element }) => element)), views),
    shortcuts: [],
  };
}
