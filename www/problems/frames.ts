/** The call stack, in the names that a listing uses. */
import type { ChoiceOf } from "../model/moment.ts";
import type { SearchMoment } from "../model/search.ts";
import type { Call } from "../model/view.ts";
import type { Line } from "./listing.ts";

export type Variables = Record<string, string | number>;

const listed = (variables: Variables): string =>
  Object.entries(variables)
    .map(([name, value]) => `${name} = ${value}`)
    .join(", ");

/** A function's heading, with values for the parameters that have one. The other variables are its own. */
function frameOf(heading: Line | undefined, variables: Variables): Call {
  const [, name = "call", parameters = ""] = heading?.text.match(/(\w+)\((.*?)\)/) ?? [];
  const names: string[] = parameters.match(/\w+(?=,|$)/g) ?? [];
  const own = Object.entries(variables).filter(([variable]) => !names.includes(variable));
  return {
    name: `${name}(${names.map((each) => variables[each] ?? each).join(", ")})`,
    doing: listed(Object.fromEntries(own)),
  };
}

/** Root first. Where the listing has loops in place of a recursion, they are all in the one frame. */
export function framesOf<M extends SearchMoment>(
  lines: Line[],
  moment: M,
  variablesAt: (depth: number, choice: ChoiceOf<M> | null) => Variables,
): Call[] {
  const { stack, goal } = moment.snapshot;
  const recursive = lines.find(({ marks }) => marks.includes("enter"));
  const start = lines.findIndex(({ marks }) => marks.includes("start"));
  const outer = lines.slice(0, start + 1).findLast(({ text }) => /^\S/.test(text));
  const variables = stack.map(({ choice }, depth) => variablesAt(depth, choice));
  if (outer && !recursive) return [frameOf(outer, Object.assign({}, ...variables))];
  const calls = stack.map(({ returned }, depth) => {
    const frame = frameOf(recursive, variables[depth] ?? {});
    return returned === null
      ? frame
      : { ...frame, doing: goal === "first" ? `returns ${returned}` : "returns" };
  });
  return outer && outer !== recursive ? [frameOf(outer, {}), ...calls] : calls;
}
