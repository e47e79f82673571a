import type { Goal } from "../model/search.ts";

/** What one search's pseudocode has of its own. */
export interface Outline {
  note?: string;
  /** The recursive function's. */
  name?: string;
  /** What is being built. */
  subject: string;
  /** What that starts as, if `solve` is not handed it. */
  start?: string;
  /** What follows the subject in the first call, in the helper's heading, and in the recursive call. */
  parameters?: [first: string, own: string, next: string];
  isFull: string;
  /** What makes a complete candidate a solution, where not all are. */
  check?: string;
  /** The lines down to the loop's body, which are indented for it. */
  loop: string[];
  place: string;
  remove: string;
}

/** A public `solve` and its recursive helper, for either goal, with the marks that `readLines` reads. */
export function pseudocode({
  note,
  name = "extend",
  subject,
  start,
  parameters,
  isFull,
  check,
  loop,
  place,
  remove,
}: Outline): (goal: Goal) => string {
  const [first, own, next] = parameters ?? ["", "", ""];
  const body = `${loop.at(-1)?.match(/^ */)?.[0]}    `;
  const call = `${name}(${subject}${next})`;
  return (goal) => {
    const wantsOne = goal === "first";
    const checked = wantsOne
      ? [`    return ${check} # @solution @reject @solved @rejected`]
      : [`    if ${check}: print it # @solution @reject`, "    return # @solved @rejected"];
    const lines = [
      ...(check
        ? [`if ${isFull}:`, ...checked]
        : [`if ${isFull}: ${wantsOne ? "return true" : "print it and return"} # @solution @solved`]),
      ...loop,
      `${body}${place} # @place`,
      wantsOne ? `${body}if ${call}: return true # @found` : `${body}${call}`,
      `${body}${remove} # @remove`,
      `return${wantsOne ? " false" : ""} # @leave`,
    ];
    return [
      ...(note ? [`# ${note}`] : []),
      `function solve(${start ? "" : subject}):`,
      `    ${wantsOne ? "return " : ""}${name}(${start ?? subject}${first}) # @start`,
      "",
      `function ${name}(${subject}${own}): # @enter`,
      ...lines.map((line) => `    ${line}`),
    ].join("\n");
  };
}
