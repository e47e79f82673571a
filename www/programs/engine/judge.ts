/** What the engine makes of a run of a queens program. */
import { Guarded } from "../../engine/guard.ts";
import {
  BoardFinder,
  type BoardPosition,
  type Chessboards,
  Diagnosing,
  type SizeGiven,
} from "../../generated/programs/bindings.js";
import type { Work } from "../../kit/work.ts";
import type { Diagnosis } from "./diagnosis.ts";
import type { RecordedRun } from "./run.ts";
import { finish, finishAtOnce, guard } from "./wasm.ts";

export type { BoardPosition, SizeGiven };

/** The chessboard at each step. */
export interface Boards {
  at(step: number): BoardPosition;
  /** The steps at which it has just become a solution. */
  readonly solutions: Uint32Array;
  dispose(): void;
}

/** Gives nothing for a program that is not about queens. */
export async function findBoards(run: RecordedRun, work: Work): Promise<Boards | undefined> {
  const begin = (): BoardFinder => run.use((live) => new BoardFinder(live));
  const found = await finish<Chessboards, BoardFinder>(begin, work);
  const boards = new Guarded(guard, "recording", () => finishAtOnce<Chessboards>(begin()), found);
  if (!boards.use((live) => live.exist())) return void boards.free();
  return {
    at: (step) => JSON.parse(boards.use((live) => live.at(step))),
    solutions: boards.use((live) => live.solution_steps()),
    dispose: () => boards.free(),
  };
}

/** What the program was meant to do, as text for the engine to check. */
export interface Task {
  n?: string | undefined;
  goal?: string | undefined;
}

export async function judge(run: RecordedRun, { n, goal }: Task, work: Work): Promise<Diagnosis> {
  const begin = (): Diagnosing => run.use((live) => new Diagnosing(live, n, goal));
  return JSON.parse(await finish<string, Diagnosing>(begin, work));
}

/** Where the digits of n stand, if that can be told. */
export function sizeGiven(run: RecordedRun, n: number): SizeGiven | undefined {
  return JSON.parse(run.use((live) => live.size_given(n))) ?? undefined;
}
