// Parlett, "The Symmetric Eigenvalue Problem", section 8.15: the QL method of Pal, Walker and Kahan.
import { normalise } from "./vectors.js";

/** A symmetric tridiagonal matrix. `beside[i]` joins rows i and i + 1; its last entry is 0. */
export interface Tridiagonal {
  readonly diagonal: Float64Array;
  readonly beside: Float64Array;
}

/** One implicit QL step with Wilkinson's shift on rows `first` to `last`. It needs only the squares of `beside`. */
function sweep(d: Float64Array, squares: Float64Array, first: number, last: number): void {
  const corner = Math.sqrt(squares[first]!);
  const slope = (d[first + 1]! - d[first]!) / (2 * corner);
  const shift = d[first]! - corner / (slope + (slope < 0 ? -1 : 1) * Math.sqrt(slope * slope + 1));
  let cos2 = 1;
  let sin2 = 0;
  let gamma = d[last]! - shift;
  let p = gamma * gamma;
  for (let i = last - 1; i >= first; i--) {
    const square = squares[i]!;
    const r = p + square;
    squares[i + 1] = sin2 * r;
    const previousCos2 = cos2;
    const previousGamma = gamma;
    // Dividing here, not by cos2 below, lets the three divisions overlap.
    const inverseCos2 = r / p;
    cos2 = p / r;
    sin2 = square / r;
    gamma = cos2 * (d[i]! - shift) - sin2 * previousGamma;
    d[i + 1] = previousGamma + (d[i]! - gamma);
    p = inverseCos2 < Infinity ? gamma * gamma * inverseCos2 : previousCos2 * square;
  }
  squares[first] = sin2 * p;
  d[first] = shift + gamma;
}

/** All eigenvalues, largest first, of a matrix whose norm is at least 1. */
export function eigenvaluesOf({ diagonal, beside }: Tridiagonal): Float64Array {
  const d = diagonal.slice();
  const squares = beside.map((value) => value * value);
  const negligible = Number.EPSILON ** 2;
  for (let first = 0; first < d.length;) {
    let last = first;
    while (squares[last]! > negligible) last++;
    if (last === first) first++;
    else sweep(d, squares, first, last);
  }
  return d.sort().reverse();
}

const INVERSE_ITERATIONS = 4;
const SHIFT_MARGIN = 1e-13;

/** A unit eigenvector of the largest eigenvalue, by inverse iteration. */
export function topEigenvector({ diagonal, beside }: Tridiagonal, largest: number): Float64Array {
  const size = diagonal.length;
  // Just above the largest eigenvalue, shift - T is positive definite and factors without pivoting.
  const margin = largest * SHIFT_MARGIN;
  const pivots = new Float64Array(size);
  const ratios = new Float64Array(size);
  // With these signs the start cannot be orthogonal to the answer (Perron and Frobenius).
  const x = new Float64Array(size);
  for (let i = 0, carried = 0, sign = 1; i < size; i++) {
    pivots[i] = Math.max(margin / 2, largest + margin - diagonal[i]! - carried);
    ratios[i] = beside[i]! / pivots[i]!;
    carried = ratios[i]! * beside[i]!;
    x[i] = sign;
    if (beside[i]! < 0) sign = -sign;
  }
  for (let iteration = 0; iteration < INVERSE_ITERATIONS; iteration++) {
    for (let i = 1; i < size; i++) x[i]! += ratios[i - 1]! * x[i - 1]!;
    for (let i = size - 1, next = 0; i >= 0; i--) next = x[i] = x[i]! / pivots[i]! + ratios[i]! * next;
    normalise(x);
  }
  return x;
}
