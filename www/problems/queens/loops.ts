/** Brute force as a textbook first writes it: a loop for each queen, one inside another. */
import type { Goal } from "../../model/search.ts";

/** `range` says what the variable of the loop at a depth runs over. */
export function nestedLoops(note: string, range: (depth: number, n: number) => string) {
  return (goal: Goal, n: number): string => {
    const loops = Array.from(
      { length: n },
      (_, depth) => `${"  ".repeat(depth + 2)}for q${depth + 1} ${range(depth, n)}: # @depth${depth}`,
    );
    const inside = "  ".repeat(n + 2);
    const wantsOne = goal === "first";
    return [
      `# ${note}`,
      "function solve(): # @start",
      ...loops,
      `${inside}if no two queens attack: # @depth${n}`,
      `${inside}  ${wantsOne ? "return true" : "print the board"} # @solution @solved @found`,
      ...(wantsOne ? ["    return false # @leave0"] : []),
    ].join("\n");
  };
}
