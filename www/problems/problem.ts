import type { Moment } from "../engine/types.ts";
import type { Settings } from "../player/options.ts";
import type { Stage, View } from "../player/stage.ts";
import type { Cells } from "../views/cells.ts";
import type { Scene } from "../views/scene.ts";
import type { Room } from "../views/surface.ts";
import type { Line } from "./listing.ts";
import type { Meanings } from "./template.ts";

export type Tone = "accent" | "conflict" | "solution";
/** Plain text, with the word that matters picked out. */
export type Sentence = (string | { tone: Tone; text: string })[];
export type Language = Exclude<Settings["code-language"], "template">;

/** How a moment is to be drawn. */
export interface Look<M> {
  settings: Settings;
  /** The moment to animate from. */
  previous?: M | undefined;
  /** How far that animation has got, from 0 to 1. */
  progress: number;
  /** Whether steps are going by too fast for the marks of any one to be shown. */
  blurred?: boolean;
}

type ChoiceOf<M extends Moment> = M["tried"][number]["choice"];

/** How one problem looks and reads. The shared views know nothing else about it. */
export interface ProblemView<M extends Moment = Moment> {
  title: string;
  modes: Settings["mode"][];
  /** Present where the picture can be transposed. */
  orientations?: { label: string; choices: Record<Settings["orientation"], string> };
  /** The controls that set the problem up. */
  setup(stage: Stage): View;
  scene(moment: M, room: Room, look: Look<M>): Scene;
  /** The same picture, for the keyboard and a screen reader. */
  cells(moment: M, room: Room, settings: Settings): Cells;
  /** The same picture, as text to copy. */
  text(moment: M, settings: Settings): string;
  /** A table's headings for a choice, each with the field of the choice that it shows. */
  fields(settings: Settings): Record<string, string>;
  narrate(moment: M, settings: Settings): Sentence;
  /** The partial solution, in a textbook's notation. */
  vector(moment: M, settings: Settings): string;
  /** The number of choices in a complete candidate. */
  height(moment: M): number;
  hasTests(moment: M): boolean;
  /** What to call a complete candidate, where some are rejected and so are worth counting. */
  candidate(moment: M): string | undefined;
  /** What a call decides, such as "col 3". Without a choice, it is the current call. */
  slot(moment: M, depth: number, choice: ChoiceOf<M> | null, settings: Settings): string;
  /** What a choice decides it to be, such as "row 5". */
  value(moment: M, choice: ChoiceOf<M>, settings: Settings): string;
  /** The slot of every call at this depth, if they all decide the same thing. */
  level(moment: M, depth: number, settings: Settings): string | undefined;
  /** A few characters for a node of the tree. */
  label(moment: M, choice: ChoiceOf<M>, isSlotShown: boolean, settings: Settings): string;
  /** A choice in full, for a sentence. */
  name(moment: M, choice: ChoiceOf<M>, settings: Settings): string;
  meanings(moment: M, settings: Settings): Meanings;
  languages(moment: M): Language[];
  listing(moment: M, language: Language, settings: Settings): Line[];
}

/** Builds a sentence in which `${stress("conflict", "attacked")}` is picked out. */
export function say(texts: TemplateStringsArray, ...values: (Sentence[number] | number)[]): Sentence {
  return texts.flatMap((text, index) => {
    const value = values[index] ?? "";
    return [text, typeof value === "number" ? `${value}` : value];
  });
}

export const stress = (tone: Tone, text: string): Sentence[number] => ({ tone, text });

export const plainText = (sentence: Sentence): string =>
  sentence.map((part) => (typeof part === "string" ? part : part.text)).join("");
