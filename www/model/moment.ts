import type { Tone } from "./sentence.ts";

/** A node of the tree: the index of each choice from the root down. */
export type Path = readonly number[];

/** One choice at a node. */
export interface Branch<Choice = unknown> {
  choice: Choice;
  /** Whether it leads to a node, rather than failing its test. */
  open: boolean;
}

/** What every source says of the step that it stands on. The rest is between it and its `ProblemView`. */
export interface Moment<Choice = unknown> {
  /** The start is 0. */
  step: bigint;
  finished: boolean;
  tone: Tone;
  /** How many have been met so far, where a source has solutions at all. */
  solutions?: bigint;
  /** Whether this very step meets one. */
  isSolution?: boolean;
  /** The node that it is at. */
  path: Path;
  /** Whether that node's call has begun. */
  isEntered: boolean;
  /** How many of that node's choices are done with. */
  done: number;
  /** Whether the next of them is under test. */
  isTesting?: boolean;
  /** The choice that each call in progress is at, root first. */
  trail: Branch<Choice>[];
}

export type ChoiceOf<M extends Moment> = M["trail"][number]["choice"];
