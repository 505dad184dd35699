// Running sums of each pair's correlation and its square. They are whole numbers, so the order of
// adding, and with it the number of workers, cannot change them.
import { correlations, correlationStride } from "./correlations";
import { members, reserve, roundUp } from "./workspace";

/** i32 for pairs (0,1), (0,2), ..., (1,2), ...; the squares are divided by 256 so that 500 of them fit. */
export let pairSums: usize = 0;
export let pairSquares: usize = 0;

export function reservePairMoments(): void {
  pairSums = reserve(2 * members * roundUp(members, 8) + 16);
  pairSquares = reserve(2 * members * roundUp(members, 8) + 16);
}

/** Needs the upper triangle. */
export function addPairMoments(): void {
  const half = i32x4.splat(128);
  const firstLanes = i32x4(0, 1, 2, 3);
  let pair: usize = 0;
  for (let row = 0; row < members; row++) {
    let from = correlations + row * correlationStride + 2 * (row + 1);
    const sumsAt = pairSums, squaresAt = pairSquares; // prettier-ignore
    for (let left = members - 1 - row; left > 0; left -= 4, from += 8) {
      const rho = v128.and(v128.load16x4_s(from), i32x4.lt_s(firstLanes, i32x4.splat(left)));
      const square = i32x4.shr_u(i32x4.add(i32x4.mul(rho, rho), half), 8);
      v128.store(sumsAt + pair, i32x4.add(v128.load(sumsAt + pair), rho));
      v128.store(squaresAt + pair, i32x4.add(v128.load(squaresAt + pair), square));
      pair += 4 * min(left, 4);
    }
  }
}
