import { LiveSearch } from "../engine/live.ts";
import { changeDetector } from "../kit/dom.ts";
import { searchOptions } from "../model/options.ts";
import type { SearchMoment } from "../model/search.ts";
import type { ProblemView } from "../model/view.ts";
import { panelBox } from "../panels/layout.ts";
import type { Show } from "../panels/show.ts";
import { boundsOf, WHOLE } from "../playback/bounds.ts";
import { Transport } from "../playback/transport.ts";
import type { Mode, ModeStage } from "./mode.ts";
import type { Telling } from "./problem.ts";
import { searchView } from "./search-view.ts";

export interface WatchMode<M extends SearchMoment = SearchMoment> extends Mode {
  /** The search that the options now describe, whether or not Watch is on show. It is opened on demand. */
  open(): Transport<M>;
}

/** One search, in the panels that are asked for. */
export function watchMode<M extends SearchMoment>(stage: ModeStage<M>, telling: Telling<M>): WatchMode<M> {
  const [searchChanged, viewChanged] = [changeDetector(), changeDetector()];
  const box = panelBox(stage);
  let show: { transport: Transport<M>; view: ProblemView<M> } | undefined;

  const open = (): Show<M> => {
    const { settings, identity, start } = stage;
    let { transport, view } = show ?? {};
    if (searchChanged(identity) || !transport) {
      transport?.dispose();
      transport = new Transport(LiveSearch.open<M>(searchOptions(settings)), stage);
    }
    if (viewChanged(identity, settings.orientation, settings.stride) || !view)
      view = searchView(telling, start, settings);
    show = Object.assign(show ?? {}, { transport, view });
    // In Program mode, an excerpt is of the program's steps.
    transport.confine(settings.mode === "program" ? WHOLE : boundsOf(settings));
    return show;
  };

  return {
    element: box.element,
    open: () => open().transport,
    follow: () => box.lay(open(), stage.settings.panels),
    rest() {
      show?.transport.pause();
      box.dispose();
    },
    get shortcuts() {
      return box.panels?.shortcuts ?? [];
    },
    get tree() {
      return box.panels?.tree;
    },
    exports: () => ({ name: stage.start.snapshot.problem, show: open(), tree: box.panels?.tree?.picture() }),
    draw: box.draw,
    dispose() {
      box.dispose();
      show?.transport.dispose();
    },
  };
}
