// The matrix whose eigenvalues are wanted, as something that multiplies a block of two vectors.
// With Z the standardised signs, it is Z Z' (the correlations) or, for a wide sample, the smaller Z' Z.
import { correlations, correlationStride } from "./correlations";
import { addProduct, laneSum, roundToShorts, subtractProduct } from "./lanes";
import { addProductOf, quantise } from "./multiply";
import { bins, meanRests, members, memberStride, paddedDimension, reserve, scales, signs } from "./workspace";
import { blockBytes, transposed, UNIT, wholeMeans, wide } from "./workspace";

// With entries of at most 2, a 32-bit lane holds the sum over this many bytes.
const SIGN_SPAN: usize = 1 << 17;

let quantised: usize = 0;
let span: usize = 0;
/** i16: the signs less each member's whole mean, by member and by bin. */
let byMember: usize = 0;
let byBin: usize = 0;
/** A float block with one entry per member. */
let weights: usize = 0;

export function reserveOperator(): void {
  quantised = reserve(4 * max(memberStride, paddedDimension));
  if (!wide) return;
  byMember = reserve(2 * memberStride * paddedDimension);
  byBin = reserve(2 * memberStride * paddedDimension);
  weights = reserve(8 * memberStride);
}

/** Readies the correlations, given the largest of them. */
export function useCorrelations(largest: f32): void {
  // Against a unit vector, n entries sum to at most largest x sqrt(n), and a lane holds just under 2.
  span = 16 * max(1, <i32>min<f32>(1e6, 1.99 / (largest * largest)));
}

/** Readies the signs of a wide sample. */
export function useSigns(): void {
  const stride: usize = 2 * paddedDimension;
  const inRow = i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>(bins + 8 - paddedDimension)));
  for (let member = 0; member < members; member++) {
    const whole = i16x8.splat(<i16>load<f32>(wholeMeans + 4 * member));
    const end = byMember + (member + 1) * stride;
    for (let to = end - stride, from = signs + member * bins; to < end; to += 16, from += 8) {
      v128.store(to, i16x8.sub(v128.load8x8_s(from), whole));
    }
    v128.store(end - 16, v128.and(v128.load(end - 16), inRow));
  }
  for (let bin = 0; bin < bins; bin++) {
    for (let member = 0, cell = bin * memberStride; member < members; member += 8, cell += 8) {
      const wholes = roundToShorts(v128.load(wholeMeans + 4 * member), v128.load(wholeMeans + 4 * member, 16));
      v128.store(byBin + 2 * cell, i16x8.sub(v128.load8x8_s(transposed + cell), wholes));
    }
  }
}

/** Centres and scales one vector of `weights`, given the vector it came from, and returns its largest size. */
function standardiseWeights(weight: usize, vector: usize): f32 {
  let total = f32x4.splat(0);
  for (let k = 0; k < paddedDimension; k += 4) total = f32x4.add(total, v128.load(vector + 8 * k));
  total = f32x4.splat(laneSum(total));
  let largest = f32x4.splat(1e-20);
  for (let k = 0; k < members; k += 4) {
    const scale = v128.load(scales + 4 * k);
    const centred = subtractProduct(v128.load(weight + 8 * k), v128.load(meanRests + 4 * k), total);
    const value = f32x4.mul(centred, f32x4.mul(scale, scale));
    v128.store(weight + 8 * k, value);
    largest = f32x4.pmax(largest, f32x4.abs(value));
  }
  const low = max(f32x4.extract_lane(largest, 0), f32x4.extract_lane(largest, 1));
  return max(low, max(f32x4.extract_lane(largest, 2), f32x4.extract_lane(largest, 3)));
}

/** Scales one vector of the product and removes its mean, which is what centring the members' rows does to it. */
function centreProduct(vector: usize, scale: f32): void {
  let total = f32x4.splat(0);
  for (let k = 0; k < bins; k += 4) total = f32x4.add(total, v128.load(vector + 8 * k));
  const shift = f32x4.splat((-laneSum(total) * scale) / <f32>bins);
  for (let k = 0; k < bins; k += 4) {
    const inRow = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(bins - k));
    v128.store(vector + 8 * k, v128.and(addProduct(shift, v128.load(vector + 8 * k), f32x4.splat(scale)), inRow));
  }
}

/** Z' Z sends the constant vector to zero. That eigenvalue lies so far from the rest that rounding errors along it would explode. */
export function avoidNullSpace(block: usize): void {
  if (!wide) return;
  centreProduct(block, 1);
  centreProduct(block + 16, 1);
}

function applySigns(block: usize, to: usize): void {
  memory.fill(weights, 0, 8 * memberStride);
  addProductOf(byMember, members, 2 * paddedDimension, SIGN_SPAN, quantised, 1 / UNIT, weights);
  const first = standardiseWeights(weights, block);
  const second = standardiseWeights(weights + 16, block + 16);
  quantise(weights, quantised, memberStride, UNIT / first, UNIT / second);
  memory.fill(to, 0, blockBytes);
  addProductOf(byBin, bins, 2 * memberStride, SIGN_SPAN, quantised, 1 / UNIT, to);
  centreProduct(to, first);
  centreProduct(to + 16, second);
}

/** Writes the matrix times a block of two unit vectors to `to`. */
export function applyOperator(block: usize, to: usize): void {
  quantise(block, quantised, paddedDimension, UNIT, UNIT);
  if (wide) return applySigns(block, to);
  // The diagonal of ones.
  for (let at: usize = 0, end: usize = blockBytes; at < end; at += 32) {
    v128.store(to + at, v128.load(block + at));
    v128.store(to + at, v128.load(block + at, 16), 16);
  }
  addProductOf(correlations, members, correlationStride, span, quantised, 1 / (UNIT * UNIT), to);
}
