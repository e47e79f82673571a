/** Programs that were typed or edited here. They are kept in the browser until they are deleted. */
import type { Program } from "./python/runner.ts";

/** Each has a key of its own, so that two tabs never write over each other's other drafts. */
const PREFIX = "backtrack-player draft ";

export interface Draft extends Program {
  id: string;
  /** The mark of what it is an edit of. */
  origin: string;
  savedAt: number;
}

/** Short, as an origin may be a whole program. */
export function markOf(origin: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < origin.length; at++) hash = Math.imul(hash ^ origin.charCodeAt(at), 0x01000193);
  return `${origin.length}-${hash >>> 0}`;
}

/** A sandboxed frame has no storage, and any page's may be full. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function readDraft(key: string): Draft[] {
  const draft = withStorage((storage) => JSON.parse(storage.getItem(key) ?? ""));
  const isWhole = ["id", "origin", "name", "source", "input", "call"].every(
    (name) => typeof draft?.[name] === "string",
  );
  return isWhole && typeof draft.savedAt === "number" ? [draft] : [];
}

/** The latest first. */
export function savedDrafts(): Draft[] {
  const keys = withStorage(Object.keys) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .flatMap(readDraft)
    .sort((a, b) => b.savedAt - a.savedAt);
}

export const newDraft = (program: Program, origin: string): Draft => ({
  ...program,
  origin,
  id: `${crypto.getRandomValues(new Uint32Array(2))}`,
  savedAt: Date.now(),
});

export function deleteDraft({ id }: Draft): void {
  withStorage((storage) => storage.removeItem(PREFIX + id));
}

/** Says whether it will be there after a reload. One with no code is not worth keeping. */
export function saveDraft(draft: Draft): boolean {
  if (draft.source.trim() === "") deleteDraft(draft);
  else
    return (
      withStorage((storage) => storage.setItem(PREFIX + draft.id, JSON.stringify(draft)) ?? true) ?? false
    );
  return true;
}
