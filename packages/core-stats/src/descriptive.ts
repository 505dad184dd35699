/** The arithmetic mean. */
export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i]!;
  return sum / values.length;
}

/** The sample standard deviation, with n - 1 in the denominator. */
export function standardDeviation(values: ArrayLike<number>): number {
  const centre = mean(values);
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i]! - centre) ** 2;
  return Math.sqrt(squares / (values.length - 1));
}

/** The quantile at `share`, interpolated linearly as NumPy does by default. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)] ?? NaN;
  return below + (position % 1) * ((sorted[Math.ceil(position)] ?? NaN) - below);
}

/** Counts in equal bins from `from` to `to`. */
export interface Histogram {
  from: number;
  to: number;
  counts: number[];
}

/** Counts values in equal bins that span their range. */
export function histogram(values: ArrayLike<number>, bins: number): Histogram {
  let from = Infinity;
  let to = -Infinity;
  for (let i = 0; i < values.length; i++) {
    from = Math.min(from, values[i]!);
    to = Math.max(to, values[i]!);
  }
  const counts = new Array<number>(bins).fill(0);
  const scale = to > from ? bins / (to - from) : 0;
  for (let i = 0; i < values.length; i++) counts[Math.min(bins - 1, Math.floor((values[i]! - from) * scale))]!++;
  return { from, to, counts };
}
