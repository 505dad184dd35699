// Below this, a component of a unit vector is rounding error and has no sign.
const NEGLIGIBLE_LOADING = 1e-12;

/** Flips a unit vector in place so that most loadings are positive; on a tie, so that the first non-zero one is. */
export function orient(vector: Float64Array): Float64Array {
  let balance = 0;
  let first = 0;
  for (const loading of vector) {
    const sign = Math.abs(loading) > NEGLIGIBLE_LOADING ? Math.sign(loading) : 0;
    balance += sign;
    first ||= sign;
  }
  if ((balance || first) < 0) for (let i = 0; i < vector.length; i++) vector[i] = 0 - vector[i]!;
  return vector;
}

/** Sets to exactly 0, in place, the eigenvalues that only rounding keeps from it. */
export function snapZeros(descending: Float64Array): Float64Array {
  const noise = 4 * Number.EPSILON * descending.length * descending[0]!;
  for (let k = 0; k < descending.length; k++) if (Math.abs(descending[k]!) <= noise) descending[k] = 0;
  return descending;
}
