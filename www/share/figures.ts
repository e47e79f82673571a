/** What can be saved of the view on show. */
import type { Scene } from "../kit/scene.ts";
import { plainText } from "../model/sentence.ts";
import type { PlainShow } from "../panels/show.ts";
import { boardPicture } from "./pictures.ts";

export const BOARD_SIDE = 560;

export interface Figure {
  /** For those who cannot see it. */
  title(): string;
  scene?: (() => Scene) | undefined;
  text?: (() => string) | undefined;
}

export const FIGURE_NAMES = ["board", "tree", "table", "chart"] as const;

export interface Exports {
  /** Starts each file's name. */
  name: string;
  figures: { [Name in (typeof FIGURE_NAMES)[number]]?: Figure | undefined };
  /** Where there are steps. */
  show?: PlainShow;
}

export function exportsOf(name: string, show: PlainShow, tree?: Scene): Exports {
  const [{ view }, { moment }] = [show, show.transport];
  const { picture, text } = view;
  const board = {
    title: () => plainText(view.narrate(moment)),
    scene: picture && (() => boardPicture(picture, moment, BOARD_SIDE)),
    text: text && (() => text(moment)),
  };
  const title = (): string => `The search tree at step ${moment.step}`;
  return { name, show, figures: { board, tree: tree && { title, scene: () => tree } } };
}
