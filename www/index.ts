/** The ES module. Importing it defines `<backtrack-player>` wherever there is a DOM. */
/// <reference path="./modules.d.ts" />
import { defineElement } from "./player/element.ts";

export * from "./api.ts";
export type { CountOptions, CountProgress, CountResult } from "./engine/count.ts";
export type { CheckAllResult, CheckedBoard, CheckOptions, CheckResult } from "./engine/judge.ts";
export type { Search } from "./engine/search.ts";
export type { Solution } from "./generated/bindings.js";
export type {
  Counters,
  Goal,
  QueensSnapshot,
  SearchOptions,
  SeekOptions,
  SeekProgress,
  SeekTarget,
  Snapshot,
  Square,
  Strategy,
  SubsetSumSnapshot,
  SudokuSnapshot,
} from "./model/search.ts";
export type { BacktrackPlayerElement } from "./player/contract.ts";

defineElement();
