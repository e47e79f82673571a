import { Source } from "../../engine/source.ts";
import type { Goal, Strategy } from "../../engine/types.ts";
import { STRATEGIES } from "../../problems/queens/strategies.ts";
import { counted, grouped, roughly } from "../../views/format.ts";

/** Batches of about a millisecond that a figure may take: the chosen n's, and the chart's others. */
const PATIENCE = { chosen: 600, other: 40 };
const PROBES = 1000;

/** A strategy's work at one n, in boards or in nodes. */
export type Figure =
  | { kind: "exact" | "at least"; value: bigint }
  | { kind: "estimate"; value: number }
  | { kind: "no solution"; value?: undefined }
  | { kind: "too large"; limit: number; value?: undefined };

export const ORDER = Object.keys(STRATEGIES) as Strategy[];
export const unitOf = (strategy: Strategy): string => (STRATEGIES[strategy].isBruteForce ? "board" : "node");

export function describeFigure(figure: Figure | undefined, strategy: Strategy, goal: Goal): string {
  const unit = unitOf(strategy);
  switch (figure?.kind) {
    case "exact":
      return goal === "all" ? counted(figure.value, unit) : `${unit} ${grouped(figure.value)}`;
    case "estimate":
      return `about ${roughly(figure.value)} ${unit}s (estimate)`;
    case "at least":
      return `past ${unit} ${grouped(figure.value)} (stopped looking)`;
    case "no solution":
      return "no solution";
    case "too large":
      return `only up to n = ${figure.limit}`;
    default:
      return "counting…";
  }
}

/** The engine alone knows a strategy's limit, so it is asked. */
function largestSize(strategy: Strategy, atMost: number): number {
  try {
    Source.open({ strategy, n: atMost }).dispose();
    return atMost;
  } catch {
    return largestSize(strategy, atMost - 1);
  }
}

async function measure(
  strategy: Strategy,
  n: number,
  goal: Goal,
  patience: number,
  signal: AbortSignal,
): Promise<Figure> {
  let source: Source;
  try {
    source = Source.open({ strategy, n, goal });
  } catch {
    return { kind: "too large", limit: largestSize(strategy, n - 1) };
  }
  try {
    const { counters, isExact } = await source.measure([], patience, signal);
    const value = STRATEGIES[strategy].isBruteForce ? counters.candidates : counters.nodes;
    if (isExact)
      return goal === "first" && counters.solutions === 0n
        ? { kind: "no solution" }
        : { kind: "exact", value };
    // Random probes tell how big a tree is, but not where in it the first solution lies.
    if (goal === "first") return { kind: "at least", value };
    return { kind: "estimate", value: (await source.estimate([], PROBES, signal)).nodes };
  } finally {
    source.dispose();
  }
}

/** The comparison's figures, worked out in the background. */
export class Figures {
  version = 0;
  readonly #known = new Map<string, { figure: Figure; patience: number }>();
  #work: AbortController | undefined;

  constructor(private readonly onChange: () => void) {}

  get(strategy: Strategy, n: number, goal: Goal): Figure | undefined {
    return this.#known.get(`${strategy} ${n} ${goal}`)?.figure;
  }

  /** Drops what it was doing, and fills in the table for `n` and then the chart. */
  async fill(n: number, chart: { sizes: number[]; goal: Goal }): Promise<void> {
    this.stop();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const learn = async (size: number, goal: Goal, patience: number): Promise<void> => {
      for (const strategy of ORDER) {
        const key = `${strategy} ${size} ${goal}`;
        const known = this.#known.get(key);
        if (known && (known.figure.kind === "exact" || known.patience >= patience)) continue;
        this.#known.set(key, { figure: await measure(strategy, size, goal, patience, signal), patience });
        this.version++;
        this.onChange();
      }
    };
    for (const goal of ["all", "first"] as const) await learn(n, goal, PATIENCE.other);
    for (const size of chart.sizes) await learn(size, chart.goal, PATIENCE.other);
    for (const goal of ["all", "first"] as const) await learn(n, goal, PATIENCE.chosen);
  }

  stop(): void {
    this.#work?.abort();
  }
}
