import { randomStream, signCorrelations, type SquareMatrix } from "@cotrade/core-stats";
import { lineage, minorityTest, persistenceRegression } from "@cotrade/persistence";
import { pooledDensity } from "@cotrade/rmt";
import type { Sample } from "../results/sample.js";
import type { Series } from "../results/series.js";
import type { Method } from "../settings/defaults.js";

/** What the tests across periods need of one instrument and venue. */
export interface SeriesJob {
  readonly instrument: string;
  readonly venue: string;
  readonly periods: readonly Pick<
    Sample,
    "period" | "identities" | "activeBins" | "signs" | "eigenvalues" | "groups" | "clusters"
  >[];
}

export function seriesJobOf(samples: readonly Sample[]): SeriesJob {
  const { instrument, venue } = samples[0]!;
  const periods = samples.map(({ period, identities, activeBins, signs, eigenvalues, groups, clusters }) => ({
    period,
    identities,
    activeBins,
    signs,
    eigenvalues,
    groups,
    clusters,
  }));
  return { instrument, venue, periods };
}

/** A reason that holds for all three tests, if there is one. */
function obstacleOf({ periods }: SeriesJob): string | undefined {
  if (periods.length === 1) return "Only one period was analysed. Supply trades for more.";
  if (periods.some(({ identities }) => identities.some((identity) => identity !== null))) return undefined;
  return (
    "The codes are scrambled each month and nothing links them. Supply --orders, which link on-book codes, or --code-map, " +
    "which holds everywhere; or use --identity stable if the codes last."
  );
}

export function analyzeSeries(job: SeriesJob, { preset, permutations, minorityPeriods, seed }: Method): Series {
  const { instrument, venue, periods } = job;
  const isPaper = preset === "paper";
  // Each matrix is needed twice in a row, and a long series of large ones would not fit in memory.
  let latest: [signs: readonly string[], correlations: SquareMatrix] | undefined;
  const correlated = periods.map((own) => ({
    ...own,
    get correlations(): SquareMatrix {
      if (latest?.[0] !== own.signs) latest = [own.signs, signCorrelations(own.signs)];
      return latest[1];
    },
  }));
  const random = randomStream(seed, instrument, venue, "persistence");
  const tests = {
    regression: persistenceRegression(correlated, { test: isPaper ? "t" : "permutation", permutations, random }),
    minority: minorityTest(periods, { test: isPaper ? "simulated" : "exact", minPeriods: minorityPeriods, seed }),
    lineage: lineage(periods),
  };
  const reasons = {
    regression: "Too few pairs of members are present in two consecutive periods.",
    minority: `No member can be followed for more than ${minorityPeriods} periods. Supply more periods, or lower --minority-periods.`,
    lineage: "No significant period has members in common with the next.",
  };
  const missing = (["regression", "minority", "lineage"] as const).filter((name) => !tests[name]);
  return {
    instrument,
    venue,
    density: pooledDensity(periods.map(({ eigenvalues, signs }) => ({ eigenvalues, bins: signs[0]!.length }))),
    ...tests,
    notRun: Object.fromEntries(missing.map((name) => [name, obstacleOf(job) ?? reasons[name]])),
  };
}
