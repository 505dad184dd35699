// Block Lanczos (Golub and Underwood 1977) with two vectors, so that a repeated eigenvalue is found twice.
// Left alone, its vectors drift back towards a converged eigenvector, and a copy of lambda1 passes for lambda2.
// The quick form removes the drift now and then. When it meets anything doubtful the careful form, which
// orthogonalises every vector against all earlier ones, starts again.
import { addProduct, laneSum, laneSums, subtractProduct } from "./lanes";
import { applyOperator } from "./operator";
import { locate, recordStep, ritzValue } from "./ritz";
import { dimension, MAX_STEPS, paddedDimension, reserve } from "./workspace";

/** Relative to lambda1: both values have converged when further steps move them less than this. */
const SETTLED = 3e-5;
/** Noise needs about 3.2 x the cube root of the size in steps. Stopping sooner can miss an eigenvalue altogether. */
const FIRST_CHECK_CUBED = 33;
const CLEANING_PERIOD = 6;
/** The share of a block's squared length that may have drifted. */
const MAX_DRIFT: f32 = 1e-2;
/** Relative to lambda1: a second value this close to the first may be a copy of it. */
const SUSPICIOUS_GAP = 2e-3;
/** Below this size the quick form would run out of directions. */
const SMALLEST_QUICK = 24;

let blockBytes: usize = 0;
let lastStep = 0;
let firstCheck = 0;
let basis: usize = 0;
let noiseState: u32 = 0;
/** The coupling [r0 r1; 0 r2] from the last block to the present one. */
let r0: f32 = 0;
let r1: f32 = 0;
let r2: f32 = 0;

function addNoise(vector: usize, size: f32): void {
  for (let k = 0; k < dimension; k++) {
    noiseState = noiseState * 1664525 + 1013904223;
    const mixed = (noiseState ^ (noiseState >> 15)) * 0x2c1b3c6d;
    const at = vector + 32 * (k >> 2) + 4 * (k & 3);
    store<f32>(at, load<f32>(at) + (size * <f32>(<i32>mixed)) / 2147483648);
  }
}

function dot(a: usize, b: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0, end = blockBytes; at < end; at += 32)
    sum = addProduct(sum, v128.load(a + at), v128.load(b + at));
  return laneSum(sum);
}

function subtractMultiple(vector: usize, factor: f32, other: usize): void {
  for (let at: usize = 0, end = blockBytes; at < end; at += 32) {
    v128.store(vector + at, subtractProduct(v128.load(vector + at), f32x4.splat(factor), v128.load(other + at)));
  }
}

function scaleBy(vector: usize, factor: f32): void {
  for (let at: usize = 0, end = blockBytes; at < end; at += 32) {
    v128.store(vector + at, f32x4.mul(v128.load(vector + at), f32x4.splat(factor)));
  }
}

function basisVector(index: i32): usize {
  return basis + blockBytes * (index >> 1) + 16 * (index & 1);
}

/** Makes a vector of the basis a unit vector at right angles to all before it, and returns the length that it had left. */
function orthonormalise(index: i32): f32 {
  const vector = basisVector(index);
  if (index >= dimension) {
    scaleBy(vector, 0);
    return 0;
  }
  let length: f32 = 1;
  // A pass that removes most of the vector leaves rounding errors that need another.
  for (let kept: f32 = 0; kept < 0.7; length *= kept) {
    let norm = sqrt(dot(vector, vector));
    if (norm < 1e-6) {
      // The space so far is closed under the matrix: go on in a fresh direction.
      length = 0;
      addNoise(vector, 1);
      norm = sqrt(dot(vector, vector));
    }
    scaleBy(vector, 1 / norm);
    length *= norm / (kept > 0 ? kept : 1);
    for (let k = 0; k < index; k++) subtractMultiple(vector, dot(vector, basisVector(k)), basisVector(k));
    kept = max<f32>(1e-30, sqrt(dot(vector, vector)));
  }
  scaleBy(vector, 1 / sqrt(dot(vector, vector)));
  return length;
}

function orthonormaliseBlock(step: i32): void {
  r0 = orthonormalise(2 * step);
  r1 = dot(basisVector(2 * step), basisVector(2 * step + 1));
  r2 = orthonormalise(2 * step + 1);
}

/** Orthonormalises a block's two vectors against each other alone, unless they are too short or too alike for that. */
function normaliseBlock(block: usize, first: f32, cross: f32, second: f32): bool {
  r0 = sqrt(first);
  r1 = cross / r0;
  const rest = second - r1 * r1;
  if (!(first > 1e-3 && rest > 1e-3 && rest > 0.02 * second)) return false;
  r2 = sqrt(rest);
  const firstScale = f32x4.splat(1 / r0);
  const secondScale = f32x4.splat(1 / r2);
  const overlap = f32x4.splat(r1);
  for (let at = block, end = block + blockBytes; at < end; at += 32) {
    const unit = f32x4.mul(v128.load(at), firstScale);
    v128.store(at, unit);
    v128.store(at, f32x4.mul(subtractProduct(v128.load(at, 16), overlap, unit), secondScale), 16);
  }
  return true;
}

/** The dot products of two blocks' vectors: first with first, first with second, second with first, second with second. */
function overlaps(a: usize, b: usize): v128 {
  let s00 = f32x4.splat(0), s01 = s00, s10 = s00, s11 = s00; // prettier-ignore
  for (const end = a + blockBytes; a < end; a += 32, b += 32) {
    s00 = addProduct(s00, v128.load(a), v128.load(b));
    s01 = addProduct(s01, v128.load(a), v128.load(b, 16));
    s10 = addProduct(s10, v128.load(a, 16), v128.load(b));
    s11 = addProduct(s11, v128.load(a, 16), v128.load(b, 16));
  }
  return inline.always(laneSums(s00, s01, s10, s11));
}

/** Takes from block `b` the multiples of block `a` that `overlaps(a, b)` would name. */
function subtractBlock(a: usize, b: usize, factors: v128): void {
  const f00 = v128.shuffle<f32>(factors, factors, 0, 0, 0, 0);
  const f01 = v128.shuffle<f32>(factors, factors, 1, 1, 1, 1);
  const f10 = v128.shuffle<f32>(factors, factors, 2, 2, 2, 2);
  const f11 = v128.shuffle<f32>(factors, factors, 3, 3, 3, 3);
  for (const end = a + blockBytes; a < end; a += 32, b += 32) {
    const first = v128.load(a);
    const second = v128.load(a, 16);
    v128.store(b, subtractProduct(subtractProduct(v128.load(b), f00, first), f10, second));
    v128.store(b, subtractProduct(subtractProduct(v128.load(b, 16), f01, first), f11, second), 16);
  }
}

/** Removes from a block what has drifted in of the earlier ones, and returns its squared length. */
function clean(block: usize, end: usize): f32 {
  let drift = f32x4.splat(0);
  for (let other = basis; other < end; other += blockBytes) {
    const factors = inline.always(overlaps(other, block));
    inline.always(subtractBlock(other, block, factors));
    drift = addProduct(drift, factors, factors);
  }
  return laneSum(drift);
}

/** One step of the three-term recurrence. False where the quick form cannot go on. */
function advance(step: i32, careful: bool): bool {
  const present = basis + blockBytes * step;
  const next = present + blockBytes;
  applyOperator(present, next);
  if (step > 0) inline.always(subtractBlock(present - blockBytes, next, f32x4(r0, 0, r1, r2)));
  const diagonal = inline.always(overlaps(present, next));
  inline.always(subtractBlock(present, next, diagonal));
  const cross = (f32x4.extract_lane(diagonal, 1) + f32x4.extract_lane(diagonal, 2)) / 2;
  recordStep(step, f32x4.extract_lane(diagonal, 0), cross, f32x4.extract_lane(diagonal, 3), r0, r1, r2);
  if (careful) {
    orthonormaliseBlock(step + 1);
    return true;
  }
  // The recurrence looks two blocks back, so two in a row must be cleaned.
  const drift: f32 = step >= CLEANING_PERIOD && step % CLEANING_PERIOD < 2 ? clean(next, present) : 0;
  const gram = inline.always(overlaps(next, next));
  if (drift > MAX_DRIFT * (f32x4.extract_lane(gram, 0) + f32x4.extract_lane(gram, 3))) return false;
  return normaliseBlock(next, f32x4.extract_lane(gram, 0), f32x4.extract_lane(gram, 1), f32x4.extract_lane(gram, 3));
}

function converge(careful: bool): bool {
  noiseState = 1;
  r0 = r1 = r2 = 0;
  let first: f64 = -1;
  let second: f64 = -1;
  // Eigenvalues that nearly tie look settled long before they are told apart.
  for (let step = 0, check = careful ? 3 * firstCheck : firstCheck; step < lastStep;) {
    if (!advance(step, careful)) return false;
    if (++step < min(check, lastStep)) continue;
    locate(step, first >= 0);
    const moved = max(ritzValue(0) - first, ritzValue(1) - second);
    first = ritzValue(0);
    second = ritzValue(1);
    if (moved < SETTLED * first) return careful || first - second > SUSPICIOUS_GAP * first;
    check = step + max(2, step / 8);
  }
  return careful;
}

export function reserveLanczos(): void {
  blockBytes = 8 * paddedDimension;
  lastStep = min(MAX_STEPS, (dimension + 1) / 2);
  for (firstCheck = 1; firstCheck * firstCheck * firstCheck < FIRST_CHECK_CUBED * dimension;) firstCheck++;
  basis = reserve(blockBytes * (lastStep + 1));
}

/** Makes the random block that every run starts from. */
export function seedLanczos(): void {
  noiseState = 2;
  orthonormaliseBlock(0);
}

/** Afterwards `ritzValue` gives the operator's two largest eigenvalues. */
export function findEigenvalues(): void {
  if (dimension < SMALLEST_QUICK || !converge(false)) converge(true);
}
