import { withoutBias, withoutOpposition } from "@cotrade/bootstrap";
import { signCorrelations, type Random, type SquareMatrix } from "@cotrade/core-stats";
import { persistenceRegression, type CorrelatedPeriod, type Persistence } from "@cotrade/persistence";
import type { Sample } from "../results/sample.js";
import type { Method } from "../settings/defaults.js";

type SignedPeriod = Pick<Sample, "period" | "identities" | "activeBins" | "signs">;

function correlated(
  periods: readonly SignedPeriod[],
  correlate: (signs: readonly string[]) => SquareMatrix,
): CorrelatedPeriod[] {
  // Each matrix is needed twice in a row, and a long series of large ones would not fit in memory.
  let latest: [signs: readonly string[], correlations: SquareMatrix] | undefined;
  return periods.map((own) => ({
    ...own,
    get correlations(): SquareMatrix {
      if (latest?.[0] !== own.signs) latest = [own.signs, correlate(own.signs)];
      return latest[1];
    },
  }));
}

/**
 * The paper's regression. Members' sizes and biases last too, and so do the correlations that they cause.
 * The default therefore takes its p-value from the correlations without those.
 */
export function regressionOf(
  periods: readonly SignedPeriod[],
  { preset, permutations }: Method,
  random: Random,
): Persistence | null {
  const fit = persistenceRegression(correlated(periods, signCorrelations), { test: "t" });
  if (!fit || preset === "paper") return fit;
  const remaining = correlated(periods, (signs) => withoutOpposition(withoutBias(signs)));
  const test = persistenceRegression(remaining, { permutations, random });
  return { ...fit, pValue: test?.pValue ?? 1, significant: fit.slope > 0 && test?.significant === true };
}
