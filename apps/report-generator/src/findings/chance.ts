import { groupBy, poissonBinomialTail, SIGNIFICANCE } from "@cotrade/core-stats";
import type { Results, Sample } from "@cotrade/study";
import { seriesId } from "../model/samples.js";

// Stricter than 5%, because these are second looks at tests that have failed as a whole.
const SECOND_LOOK = 0.01;

function chanceOfPassing(passed: number, tests: number): number {
  return poissonBinomialTail(new Float64Array(tests).fill(SIGNIFICANCE), passed);
}

/** Whether more tests passed than the 5% that pass by chance can account for. */
export function beyondChance(passed: number, tests: number): boolean {
  return chanceOfPassing(passed, tests) <= SIGNIFICANCE;
}

/** Whether a p-value stays small when it is the best of so many. */
export function standsOut(pValue: number, tests: number): boolean {
  return pValue * tests <= SECOND_LOOK;
}

/** What the samples' verdicts amount to as a whole. */
export interface Tally {
  readonly significant: number;
  /** More samples are significant than chance explains. */
  readonly widespread: boolean;
  /** The significant samples that may be offered as findings: none where chance explains them all. */
  readonly credible: readonly Sample[];
}

/** Weighs the number of significant samples against chance: overall, then by series, then singly. */
export function tally({ samples }: Results): Tally {
  const significant = samples.filter((sample) => sample.significant);
  const widespread = beyondChance(significant.length, samples.length);
  if (widespread) return { significant: significant.length, widespread, credible: significant };
  const series = [...groupBy(samples, seriesId).values()];
  const credible = series.flatMap((periods) => {
    const passed = periods.filter((sample) => sample.significant);
    if (standsOut(chanceOfPassing(passed.length, periods.length), series.length)) return passed;
    return passed.filter((sample) => standsOut(sample.pValue, samples.length));
  });
  return { significant: significant.length, widespread, credible };
}
