// A Mantel test: pairs share members, so it is members that are permuted, not pairs.
import { shuffleInPlace, type Random, type SquareMatrix } from "@cotrade/core-stats";

// Four at a time share the loads of the first period's correlations.
const AT_ONCE = 4;

function addProducts(
  before: Float64Array,
  { size, values }: SquareMatrix,
  orders: Int32Array,
  totals: Float64Array,
  at: number,
): void {
  let [a, b, c, d] = [0, 0, 0, 0];
  for (let i = 0, pair = 0; i < size; i++) {
    const rowA = (orders[i]! * size) | 0;
    const rowB = (orders[size + i]! * size) | 0;
    const rowC = (orders[2 * size + i]! * size) | 0;
    const rowD = (orders[3 * size + i]! * size) | 0;
    for (let j = i + 1; j < size; j++) {
      const x = before[pair++]!;
      a += x * values[(rowA + orders[j]!) | 0]!;
      b += x * values[(rowB + orders[(size + j) | 0]!) | 0]!;
      c += x * values[(rowC + orders[(2 * size + j) | 0]!) | 0]!;
      d += x * values[(rowD + orders[(3 * size + j) | 0]!) | 0]!;
    }
  }
  [a, b, c, d].forEach((sum, k) => {
    if (at + k < totals.length) totals[at + k]! += sum;
  });
}

/**
 * Adds to each total the sum of products of `before` (condensed) with `after`: for the first total as they are, and
 * for each other with the members of `after` permuted within quartiles. They must be ordered by quartile.
 */
export function addPermutedProducts(
  before: Float64Array,
  after: SquareMatrix,
  quartileOf: readonly number[],
  totals: Float64Array,
  random: Random,
): void {
  const { size } = after;
  const orders = Int32Array.from({ length: AT_ONCE * size }, (_, k) => k % size);
  const bounds = [0, 1, 2, 3, 4].map((quartile) => quartileOf.filter((own) => own < quartile).length);
  const quartiles = Array.from({ length: AT_ONCE }, (_, k) => orders.subarray(k * size)).flatMap((order) =>
    bounds.slice(1).map((end, quartile) => order.subarray(bounds[quartile], end)),
  );
  for (let at = 0; at < totals.length; at += AT_ONCE) {
    for (const quartile of at === 0 ? quartiles.slice(4) : quartiles) shuffleInPlace(quartile, random);
    addProducts(before, after, orders, totals, at);
  }
}
