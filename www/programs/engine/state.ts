import type { Call, Contents, Datum, Effect, RecordedRun, StepFacts, Variables } from "./run.ts";

/** A step that does more than this has made some big value, whose parts need no telling. */
const MOST_EFFECTS = 300;

export interface Frame {
  call: Call;
  /** The line that has just run, or that waits for the call above. */
  line: number;
}

export const objectIn = (value: Datum | undefined): number | undefined =>
  Array.isArray(value) ? value[0] : undefined;

/** Keys and values, from the items of a map or a record. */
export function pairs({ items }: Contents): [Datum, Datum][] {
  return Array.from({ length: items.length >> 1 }, (_, at) => [
    items[2 * at] ?? null,
    items[2 * at + 1] ?? null,
  ]);
}

/** A program after one step. Each part is fetched when it is first wanted, as most steps are never looked at. */
export class State {
  readonly facts: StepFacts;
  readonly #objects = new Map<number, Contents>();
  #frames: Frame[] | undefined;
  #effects: Effect[] | undefined;

  constructor(
    readonly run: RecordedRun,
    readonly step: number,
  ) {
    this.facts = run.step(step);
  }

  /** Innermost first. */
  get frames(): Frame[] {
    if (this.#frames) return this.#frames;
    this.#frames = [];
    for (let { call: id, line } = this.facts; id !== null; ) {
      const call = this.run.call(id);
      this.#frames.push({ call, line });
      [id, line] = [call.parent, call.site];
    }
    return this.#frames;
  }

  get effects(): Effect[] {
    this.#effects ??= this.run.effects(this.step, MOST_EFFECTS);
    return this.#effects;
  }

  /** With no call, or that of a file's top level, the globals. */
  variables(call?: Call): Variables {
    return this.run.variables(call?.routine.isTop ? undefined : call, this.step);
  }

  object(id: number): Contents {
    const contents = this.#objects.get(id) ?? this.run.object(id, this.step);
    this.#objects.set(id, contents);
    return contents;
  }

  /** Whether this step gave a variable its value. */
  hasSet(name: string, call?: Call): boolean {
    const scope = call && !call.routine.isTop ? call.id : null;
    return this.effects.some(
      (effect) => effect.kind === "set" && effect.name === name && effect.call === scope,
    );
  }

  /** Whether this step put an item there. */
  hasWritten(object: number, index: number): boolean {
    return this.effects.some(
      (effect) =>
        effect.kind === "edit" &&
        effect.object === object &&
        index >= effect.start &&
        index < effect.start + effect.added.length &&
        // One edit spans all from the first difference to the last, as in a swap.
        (effect.added.length !== effect.removed.length ||
          JSON.stringify(effect.added[index - effect.start]) !==
            JSON.stringify(effect.removed[index - effect.start])),
    );
  }
}
