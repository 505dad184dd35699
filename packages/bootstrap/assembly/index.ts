// The surrogate kernel: from a matrix of signs to its two largest eigenvalues and its pairs' running moments.
// An instance is laid out either for that, or for moving the signs of one built-in null model.
import { correlate, mirror, reserveCorrelations } from "./correlations";
import { findEigenvalues, reserveLanczos } from "./lanczos";
import { reserveOperator, useCorrelations, useSigns } from "./operator";
import { addPairMoments, reservePairMoments } from "./pair-moments";
import { ritzValue } from "./ritz";
import { measureRows, transposeSigns } from "./rows";
import { pages, reserveWorkspace, wide } from "./workspace";

export { seedLanczos } from "./lanczos";
export { pairSquares, pairSums } from "./pair-moments";
export { layOutRotation, prepareRotation, rotate } from "./rotate";
export { layOutShuffle, prepareShuffle, shuffle } from "./shuffle";
export { randomWords, signs } from "./workspace";

/** f64: the two largest eigenvalues of the last matrix. */
export const largest = memory.data(16, 8);

/** Lays out memory, and returns how many pages it takes. */
export function layOut(members: i32, bins: i32, withPairs: bool): i32 {
  reserveWorkspace(members, bins, members > 64 && members > 2 * bins);
  if (!wide || withPairs) reserveCorrelations();
  if (withPairs) reservePairMoments();
  reserveOperator();
  reserveLanczos();
  return pages();
}

/** Works on the matrix at `signs`. False if an entry is not -1, 0 or 1. */
export function evaluate(eigenvalues: bool, pairs: bool): bool {
  transposeSigns();
  if (!measureRows()) return false;
  if (!wide || pairs) {
    correlate();
    useCorrelations(mirror());
  }
  if (pairs) addPairMoments();
  if (!eigenvalues) return true;
  if (wide) useSigns();
  findEigenvalues();
  store<f64>(largest, max(0, ritzValue(0)));
  store<f64>(largest, max(0, ritzValue(1)), 8);
  return true;
}
