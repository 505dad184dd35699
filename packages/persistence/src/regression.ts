// Table 1 of Zovko and Farmer (2007).
import {
  checkChoice,
  checkInteger,
  condensed,
  monteCarloP,
  randomStream,
  SIGNIFICANCE,
  toCorrelationMatrix,
} from "@cotrade/core-stats";
import type { Random, SquareInput, SquareMatrix } from "@cotrade/core-stats";
import { activityQuartiles } from "./activity-quartiles.js";
import { addPoints, fitOf, NO_POINTS, type Fit } from "./least-squares.js";
import { addPermutedProducts, emptyGrid } from "./permutations.js";
import { diagnosticsOf, type Diagnostics } from "./residuals.js";
import { checkLength, transitionsOf, type Period, type Transition } from "./transitions.js";

export interface CorrelatedPeriod extends Period {
  readonly activeBins: ArrayLike<number>;
  /** Read only while it is needed, so a getter keeps a long series out of memory. */
  readonly correlations: SquareInput;
}

export interface RegressionOptions {
  /** Default: `permutation`, one-sided. `t` is the paper's, which takes pairs to be independent. */
  readonly test?: "permutation" | "t";
  /** Rounded up to one less than a multiple of 100. Default: 499. */
  readonly permutations?: number;
  readonly random?: Random;
}

export interface Persistence extends Fit, Diagnostics {
  /** How many times two consecutive periods contributed. */
  transitions: number;
  /** p <= 0.05, with a positive slope. */
  significant: boolean;
}

function checkedMatrix(own: CorrelatedPeriod): SquareMatrix {
  const matrix = toCorrelationMatrix(own.correlations);
  checkLength(own, "rows of correlations", matrix.size);
  checkLength(own, "counts of active bins", own.activeBins.length);
  return matrix;
}

function among({ size, values }: SquareMatrix, places: readonly number[]): SquareMatrix {
  const chosen = new Float64Array(places.length ** 2);
  places.forEach((row, i) => {
    for (let j = 0; j < places.length; j++) chosen[i * places.length + j] = values[row * size + places[j]!]!;
  });
  return { size: places.length, values: chosen };
}

/** Both periods' correlations among their common members, the least active in the second period first. */
function matricesOf({ before, after, members }: Transition<CorrelatedPeriod>): [SquareMatrix, SquareMatrix] {
  const [first, second] = [checkedMatrix(before), checkedMatrix(after)];
  // Ties go by the last digits of a row's sum, which are as good as random and owe nothing to the codes.
  const sums = members.map(([place]) =>
    first.values
      .subarray(place * first.size, (place + 1) * first.size)
      .reduce((sum, rho) => sum + Math.round(1e9 * rho), 0),
  );
  const activity = members.map(([, place]) => after.activeBins[place]!);
  const order = [...members.keys()].sort(
    (a, b) => activity[a]! - activity[b]! || (sums[a]! % 997) - (sums[b]! % 997) || sums[a]! - sums[b]!,
  );
  return [
    among(
      first,
      order.map((k) => members[k]![0]),
    ),
    among(
      second,
      order.map((k) => members[k]![1]),
    ),
  ];
}

function* pointsOf(transitions: readonly Transition<CorrelatedPeriod>[]): Generator<[Float64Array, Float64Array]> {
  for (const transition of transitions) {
    const [first, second] = matricesOf(transition);
    yield [condensed(first), condensed(second)];
  }
}

/**
 * Regresses each pair's correlation on its value in the period before, pooled over all consecutive periods of one
 * instrument and venue. Null where there are under three such pairs, or their correlations do not vary.
 */
export function persistenceRegression(
  periods: readonly CorrelatedPeriod[],
  options: RegressionOptions = {},
): Persistence | null {
  const { test = "permutation", permutations = 499, random = randomStream(1, "persistence") } = options;
  checkChoice("test", test, ["permutation", "t"]);
  checkInteger("permutations", permutations, 1);
  const transitions = transitionsOf(periods).filter(({ members }) => members.length > 1);
  // Permuting members changes no mean or variance, so these sums rank as the slopes do.
  const products = emptyGrid(permutations);
  let moments = NO_POINTS;
  for (const transition of transitions) {
    const [first, second] = matricesOf(transition);
    moments = addPoints(moments, condensed(first), condensed(second));
    const activity = transition.members.map(([, place]) => transition.after.activeBins[place]!);
    if (test !== "t") addPermutedProducts(first, second, activityQuartiles(activity).sort(), products, random);
  }
  const fit = fitOf(moments);
  if (!fit) return null;
  const reached = products.subarray(1).filter((sum) => sum >= products[0]! - 1e-9).length;
  const pValue = test === "t" ? fit.pValue : monteCarloP(reached, products.length - 1);
  const diagnostics = diagnosticsOf(pointsOf(transitions), fit, Math.sqrt((moments.yy * (1 - fit.r2)) / fit.pairs));
  return {
    ...fit,
    transitions: transitions.length,
    pValue,
    significant: pValue <= SIGNIFICANCE && fit.slope > 0,
    ...diagnostics,
  };
}
