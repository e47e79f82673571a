function toJSON(this: object): object {
  const entries = Object.entries(this);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, typeof value === "bigint" ? `${value}` : value]),
  );
}

/** Lets `JSON.stringify` write this object's bigints, as decimal strings. */
export function serialisable<T extends object>(value: T): T {
  return Object.defineProperty(value, "toJSON", { value: toJSON });
}

export function withCounters<T extends { counters: object }>(value: T): T {
  serialisable(value.counters);
  return serialisable(value);
}
