/** Every call into the wasm goes through here, so that its failures are told apart and survived. */

import { __wbg_reset_state, initSync } from "../generated/bindings.js";
import { Refusal } from "../kit/refusal.ts";
import { abortError } from "../kit/work.ts";

/** Goes up whenever the instance is replaced, and with it all that lived in its memory. */
let generation = 0;

const outOfMemory = (): Refusal =>
  new Refusal("The player ran out of memory. Try something smaller, or close some other tabs.");

/** Bad input and a lack of memory are Refusals. A panic is a bug, and is thrown on. */
export function callEngine<T>(call: () => T): T {
  const before = generation;
  try {
    return call();
  } catch (error) {
    if (error instanceof RangeError && !(error instanceof Refusal)) throw new Refusal(error.message);
    if (!(error instanceof WebAssembly.RuntimeError) || generation !== before) throw error;
    // Once it has started, this only gives the exports. The build adds `panicked` to them.
    const { panicked } = initSync(undefined as never) as unknown as { panicked: WebAssembly.Global };
    // A trap frees nothing, so the instance is past saving.
    generation++;
    __wbg_reset_state();
    throw panicked.value ? error : outOfMemory();
  }
}

/** An object in the wasm's memory, which is made again if the instance has been replaced. */
export class Handle<T extends { free(): void }> {
  #value: T | undefined;
  #generation = generation;

  constructor(
    private readonly make: () => T,
    value = callEngine(make),
  ) {
    this.#value = value;
  }

  use<Result>(call: (value: T) => Result): Result {
    return callEngine(() => {
      // As a cancellation, so that work that outlives its object ends quietly.
      if (!this.#value) throw abortError("This search has been disposed.");
      if (this.#generation !== generation) [this.#value, this.#generation] = [this.make(), generation];
      return call(this.#value);
    });
  }

  free(): void {
    if (this.#generation === generation) this.#value?.free();
    this.#value = undefined;
  }
}
