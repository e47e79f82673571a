/** The types of a live search: those generated from Rust, put together for each problem. */

import type * as rust from "../generated/bindings.js";
import type { Moment } from "./moment.ts";

export type {
  Attack,
  Counters,
  Goal,
  SeekProgress,
  Square,
  Strategy,
  Tried,
} from "../generated/bindings.js";

export type QueensSnapshot = rust.Snapshot<rust.Square, rust.QueensState>;
export type QueensMoment = rust.Moment<rust.Square, rust.QueensState, rust.QueensDetail> &
  Moment<rust.Square>;
export type SubsetSumSnapshot = rust.Snapshot<rust.Decision, rust.SubsetState>;
export type SubsetMoment = rust.Moment<rust.Decision, rust.SubsetState, rust.Reach> & Moment<rust.Decision>;
export type SudokuSnapshot = rust.Snapshot<rust.Entry, rust.SudokuState>;
export type SudokuMoment = rust.Moment<rust.Entry, rust.SudokuState, rust.SudokuDetail> & Moment<rust.Entry>;

/** The state of a search after one step. `JSON.stringify` writes its bigints as decimal strings. */
export type Snapshot = QueensSnapshot | SubsetSumSnapshot | SudokuSnapshot;

/** A snapshot with the reasons for it, for the views. */
export type SearchMoment = QueensMoment | SubsetMoment | SudokuMoment;

/** A count going in: a bigint, a safe integer or a decimal string. */
export type Count = bigint | number | string;

/** A step to seek. Nodes, candidates and solutions count from 1. */
export type SeekTarget =
  "start" | "end" | { step: Count } | { node: Count } | { candidate: Count } | { solution: Count };

export interface SeekOptions {
  /** Cancels the seek, which then rejects with an AbortError and moves nothing. */
  signal?: AbortSignal | undefined;
  /** Called every few milliseconds during a long seek. */
  onProgress?: ((progress: rust.SeekProgress) => void) | undefined;
}

export interface QueensOptions {
  problem?: "queens";
  /** The board's size; 8 by default. */
  n?: number;
  /** `backtracking` by default. */
  strategy?: rust.Strategy;
  /** Queens that stand from the start, as squares or as in `r3c1,r5c4`. Not for brute force. */
  given?: string | readonly rust.Square[];
  /** `first` by default. */
  goal?: rust.Goal;
}

export interface SubsetSumOptions {
  problem: "subset-sum";
  /** 1 to 40 integers from 1 to a billion, as an array or as text. */
  numbers?: readonly number[] | string;
  target?: Count;
  goal?: rust.Goal;
}

export interface SudokuOptions {
  problem: "sudoku";
  /** 16 or 81 cells, as a line or a grid, with 0, `.` or `_` for a blank. */
  puzzle?: string;
  strategy?: rust.SudokuStrategy;
  goal?: rust.Goal;
}

export type SearchOptions = QueensOptions | SubsetSumOptions | SudokuOptions;

/** The snapshots of a search that has these options. */
export type SnapshotFor<Options> = Options extends { problem: infer Name }
  ? Extract<Snapshot, { problem: Name }>
  : QueensSnapshot;
