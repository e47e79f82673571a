import { Latest, steadyWork } from "../kit/work.ts";
import type {
  QueensOptions,
  SearchOptions,
  SeekOptions,
  SeekTarget,
  Snapshot,
  SnapshotFor,
} from "../model/search.ts";
import { land } from "../model/source.ts";
import { LiveSearch } from "./live.ts";
import { checkOptionNames } from "./options.ts";
import { loadEngine } from "./wasm.ts";

/** A search that can be stepped both ways and sought. It stores no trace. */
export interface Search<S extends Snapshot = Snapshot> {
  /** Takes one step. At the end it stays put. */
  forward(): S;
  /** Undoes one step. At the start it stays put. */
  back(): S;
  /**
   * Goes to the step that brought a counter to a value. Past the end it rejects with a RangeError.
   * Its signal, a newer seek, `forward`, `back` or `dispose` makes it reject with an AbortError.
   * A seek that rejects moves nothing.
   */
  seek(target: SeekTarget, options?: SeekOptions): Promise<S>;
  snapshot(): S;
  /** Frees its memory. Any later call but this one throws. */
  dispose(): void;
}

/** Opens a search at step 0. Bad options reject with an Error that names the option. */
export async function createSearch<Options extends SearchOptions = QueensOptions>(
  options?: Options,
): Promise<Search<SnapshotFor<Options>>>;
export async function createSearch(options?: SearchOptions): Promise<Search> {
  await loadEngine();
  // A copy, since the search may have to be opened again.
  const source = LiveSearch.open(typeof options === "object" && options ? { ...options } : options);
  const move = new Latest();
  const step = (direction: 1 | -1): Snapshot => {
    move.stop();
    source.step(direction);
    return source.snapshot();
  };
  return {
    forward: () => step(1),
    back: () => step(-1),
    async seek(target, seekOptions) {
      checkOptionNames(seekOptions, ["signal", "onProgress"]);
      return move.run(async (signal) => {
        const work = steadyWork(signal);
        land(await source.locate(target, work, seekOptions?.onProgress), work);
        return source.snapshot();
      }, seekOptions?.signal);
    },
    snapshot: () => source.snapshot(),
    dispose() {
      move.stop();
      source.dispose();
    },
  };
}
