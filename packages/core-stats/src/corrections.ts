import { checkProbabilities } from "./errors.js";

/** Multiplies each p-value by the number of tests. */
export function bonferroni(pValues: ArrayLike<number>): Float64Array {
  checkProbabilities("pValues", pValues);
  return Float64Array.from(pValues, (p) => Math.min(1, p * pValues.length));
}

// Sorting bare numbers and searching them is several times faster than sorting indices by a comparator.
function adjustInOrder(pValues: ArrayLike<number>, adjust: (ascending: Float64Array) => Float64Array): Float64Array {
  checkProbabilities("pValues", pValues);
  const result = new Float64Array(pValues);
  const ascending = result.toSorted();
  const adjusted = adjust(ascending);
  for (let i = 0; i < result.length; i++) {
    const p = result[i]!;
    let first = 0;
    for (let length = result.length; length > 1; length -= length >> 1) {
      first += (length >> 1) * Number(ascending[first + (length >> 1)]! <= p);
    }
    result[i] = adjusted[first]!;
  }
  return result;
}

/** Holm's step-down correction, which bounds the chance of any false finding. */
export function holm(pValues: ArrayLike<number>): Float64Array {
  return adjustInOrder(pValues, (ascending) => {
    let largest = 0;
    return ascending.map((p, rank) => (largest = Math.max(largest, Math.min(1, p * (ascending.length - rank)))));
  });
}

/** Benjamini and Hochberg's q-values, which bound the expected share of false findings. */
export function benjaminiHochberg(pValues: ArrayLike<number>): Float64Array {
  return adjustInOrder(pValues, (ascending) => {
    const qValues = new Float64Array(ascending.length);
    for (let rank = ascending.length, smallest = 1; rank > 0; rank--) {
      qValues[rank - 1] = smallest = Math.min(smallest, (ascending[rank - 1]! * ascending.length) / rank);
    }
    return qValues;
  });
}
