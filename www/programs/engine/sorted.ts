/** The first index that fails a test, which all before it pass and all after it fail. */
export function firstFailing(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of these ascending numbers are at most `limit`. */
export const countUpTo = (sorted: ArrayLike<number>, limit: number): number =>
  firstFailing(sorted.length, (index) => (sorted[index] ?? 0) <= limit);
