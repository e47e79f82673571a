import { Refusal } from "../kit/refusal.ts";

/** Refuses any option but these, since a misspelt one would otherwise do nothing. */
export function checkOptionNames(options: unknown, names: string[]): void {
  if (options === undefined) return;
  const accepted = `The options are ${names.join(", ")}.`;
  if (typeof options !== "object" || options === null)
    throw new TypeError(`The options must be an object. ${accepted}`);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Refusal(`“${unknown}” is not an option here. ${accepted}`);
}
