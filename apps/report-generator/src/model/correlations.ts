import { signCorrelations } from "@cotrade/core-stats";
import type { Sample } from "@cotrade/study";
import { rememberLast } from "./remember.js";

/** The correlation of two of a sample's members, by index. Only the last sample's matrix is kept. */
export const correlationsOf = rememberLast((sample: Sample) => {
  const { size, values } = signCorrelations(sample.signs);
  return (a: number, b: number): number => values[a * size + b]!;
});

/** One correlation, without the cost of the whole matrix. */
export function pairCorrelation(sample: Sample, a: number, b: number): number {
  return signCorrelations([sample.signs[a]!, sample.signs[b]!]).values[1]!;
}
