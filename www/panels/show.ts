import type { Moment } from "../model/moment.ts";
import type { ProblemView } from "../model/view.ts";
import type { Transport } from "../playback/transport.ts";

/** What the panels show. Its owner may put another transport or view in it between frames. */
export interface Show<M extends Moment = Moment> {
  readonly transport: Transport<M>;
  readonly view: ProblemView<M>;
}
