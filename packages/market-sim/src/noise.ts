// Hosking (1984), "Modeling persistence in hydrological time series using fractional differencing".
import type { Random } from "@cotrade/core-stats";

/** How a series remembers its past: by a lag-1 autocorrelation, or by a Hurst exponent above 0.5. */
export interface Memory {
  readonly memory: number;
  readonly hurst: number;
}

// Keeping the last value, unlike averaging with it, gives the signs the same autocorrelation as the series.
function addShortMemory(series: Float64Array, length: number, memory: number, random: Random): void {
  for (let k = 0; k < series.length; k++) if (k % length > 0 && random() < memory) series[k] = series[k - 1]!;
}

// Exact fractional Gaussian noise. Its cost grows with the square of the length.
function addLongMemory(series: Float64Array, length: number, hurst: number): void {
  const power = (lag: number): number => Math.abs(lag) ** (2 * hurst);
  const covariances = Float64Array.from({ length }, (_, lag) => (power(lag + 1) + power(lag - 1)) / 2 - power(lag));
  let weights = new Float64Array(length);
  let previous = new Float64Array(length);
  for (let t = 1, variance = 1; t < length; t++) {
    [weights, previous] = [previous, weights];
    let unexplained = covariances[t]!;
    for (let lag = 1; lag < t; lag++) unexplained -= previous[lag]! * covariances[t - lag]!;
    const partial = unexplained / variance;
    for (let lag = 1; lag < t; lag++) weights[lag] = previous[lag]! - partial * previous[t - lag]!;
    weights[t] = partial;
    variance *= 1 - partial * partial;
    for (let now = t; now < series.length; now += length) {
      let value = Math.sqrt(variance) * series[now]!;
      for (let lag = 1; lag <= t; lag++) value += weights[lag]! * series[now - lag]!;
      series[now] = value;
    }
  }
}

/** Independent standard normal series, one after another. */
export function normalSeries(count: number, length: number, { memory, hurst }: Memory, random: Random): Float64Array {
  const series = new Float64Array(count * length);
  for (let k = 0; k < series.length; k++) series[k] = random.normal();
  if (memory > 0) addShortMemory(series, length, memory, random);
  if (hurst > 0.5) addLongMemory(series, length, hurst);
  return series;
}
