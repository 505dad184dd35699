import type { SignMatrix, SquareMatrix } from "@cotrade/core-stats";
import { factorGroups, leadingSpectrum, type FactorGroup, type LeadingSpectrum } from "@cotrade/rmt";

/** The spectrum, and the groups that hold should the sample be significant. */
export interface Factor extends LeadingSpectrum {
  readonly groups: readonly FactorGroup[];
}

export function firstFactor(signs: SignMatrix, correlations: SquareMatrix): Factor {
  const spectrum = leadingSpectrum(correlations, signs);
  return { ...spectrum, groups: factorGroups(correlations, spectrum.loadings, signs.columns) };
}
