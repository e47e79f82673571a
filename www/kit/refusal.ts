import { isAbort } from "./work.ts";

/** A pack has its own copy of the class, so a refusal is known by this. */
const BRAND: unique symbol = Symbol.for("backtrack-player refusal");

/**
 * Something that cannot be done as asked, in a sentence for the person who asked. Any other error is a bug.
 * To callers of the public functions it is a plain RangeError.
 */
export class Refusal extends RangeError {
  get [BRAND](): true {
    return true;
  }

  static override [Symbol.hasInstance](value: unknown): value is Refusal {
    return BRAND in Object(value);
  }
}

/** The refusal that `attempt` meets, or else its result. */
export function orRefusal<T>(attempt: () => T): T | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** What to tell the user of work that did not finish. A bug is thrown on. */
export function explain(error: unknown, ifCancelled = ""): string {
  if (error instanceof Refusal) return error.message;
  if (isAbort(error)) return ifCancelled;
  throw error;
}
