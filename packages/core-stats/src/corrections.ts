import { checkProbabilities } from "./errors.js";

function checked(pValues: ArrayLike<number>): Float64Array {
  checkProbabilities("pValues", pValues);
  return pValues instanceof Float64Array ? pValues : new Float64Array(pValues);
}

function atMost(values: Float64Array, limit: number): Float64Array {
  let count = 0;
  for (let i = 0; i < values.length; i++) count += Number(values[i]! <= limit);
  const kept = new Float64Array(count);
  for (let i = 0, next = 0; next < count; i++) {
    kept[next] = values[i]!;
    next += Number(values[i]! <= limit);
  }
  return kept;
}

/** Multiplies each p-value by the number of tests. */
export function bonferroni(pValues: ArrayLike<number>): Float64Array {
  return checked(pValues).map((p) => Math.min(1, p * pValues.length));
}

/** Adjusts the p-values up to `limit`, and gives 1 for the rest. Sorting bare numbers and searching them beats sorting indices. */
function adjustInOrder(
  pValues: Float64Array,
  limit: number,
  adjust: (ascending: Float64Array) => Float64Array,
): Float64Array {
  const ascending = atMost(pValues, limit).sort();
  const adjusted = adjust(ascending);
  const result = new Float64Array(pValues.length).fill(1);
  for (let i = 0; i < result.length; i++) {
    const p = pValues[i]!;
    if (p > limit) continue;
    let first = 0;
    for (let length = ascending.length; length > 1; length -= length >> 1) {
      first += (length >> 1) * Number(ascending[first + (length >> 1)]! <= p);
    }
    result[i] = adjusted[first]!;
  }
  return result;
}

/** Holm's step-down correction, which bounds the chance of any false finding. */
export function holm(pValues: ArrayLike<number>): Float64Array {
  return adjustInOrder(checked(pValues), 1, (ascending) => {
    let largest = 0;
    return ascending.map((p, rank) => (largest = Math.max(largest, Math.min(1, p * (ascending.length - rank)))));
  });
}

/**
 * Benjamini and Hochberg's q-values, which bound the expected share of false findings. Those above `upTo` are
 * given as 1, which spares sorting them.
 */
export function benjaminiHochberg(pValues: ArrayLike<number>, upTo = 1): Float64Array {
  const all = checked(pValues);
  // A q-value of at most `upTo` needs p <= upTo x rank / tests, and no rank exceeds the count of those that are left.
  const limit = upTo < 1 ? ((upTo * atMost(all, upTo).length) / all.length) * (1 + 1e-9) : 1;
  return adjustInOrder(all, limit, (ascending) => {
    const qValues = new Float64Array(ascending.length);
    for (let rank = ascending.length, smallest = 1; rank > 0; rank--) {
      smallest = Math.min(smallest, (ascending[rank - 1]! * all.length) / rank);
      qValues[rank - 1] = smallest <= upTo ? smallest : 1;
    }
    return qValues;
  });
}
