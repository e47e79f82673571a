import type { BacktrackPlayerElement } from "../player/contract.ts";

/** The names of the element's live attributes. */
export const attributesOf = (player: BacktrackPlayerElement): string[] =>
  Reflect.get(player.constructor, "observedAttributes");

/** `null` puts one back to its default. */
export function setAll(player: BacktrackPlayerElement, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) {
    // Removing an attribute that was never set would not undo what the user chose.
    player.setAttribute(name, `${value}`);
    if (value === null) player.removeAttribute(name);
  }
}
