/** Where the size of each brute-force search comes from. */
import { grouped, roughly, superscript } from "../../kit/format.ts";
import type { Strategy } from "../../model/search.ts";

/** Longer figures are rounded, as nobody reads them. */
const LARGEST_WRITTEN = 10n ** 27n;

export interface Space {
  formula: string;
  boards: bigint;
}

/** from · (from − 1) · …, with this many factors. */
function falling(from: number, factors: number): bigint {
  let product = 1n;
  for (let index = 0; index < factors; index++) product *= BigInt(from - index);
  return product;
}

export const factorial = (n: number): bigint => falling(n, n);

export function spaceOf(strategy: Strategy, n: number): Space | undefined {
  const squares = n * n;
  const factors = Array.from({ length: n }, (_, index) => squares - index);
  const spaces: Partial<Record<Strategy, Space>> = {
    placements: {
      formula: (n > 4 ? [factors[0], factors[1], "…", factors.at(-1)] : factors).join("·"),
      boards: falling(squares, n),
    },
    combinations: { formula: `C(${squares},${n})`, boards: falling(squares, n) / factorial(n) },
    vectors: { formula: `${n}${superscript(n)}`, boards: BigInt(n) ** BigInt(n) },
    permutations: { formula: `${n}!`, boards: factorial(n) },
  };
  return spaces[strategy];
}

export const equation = ({ formula, boards }: Space): string =>
  boards < LARGEST_WRITTEN ? `${formula} = ${grouped(boards)}` : `${formula} ≈ ${roughly(Number(boards))}`;
