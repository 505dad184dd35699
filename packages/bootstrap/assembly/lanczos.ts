// Block Lanczos (Golub and Underwood 1977) with two vectors, so that a repeated eigenvalue is found twice.
// Left alone, its vectors drift back towards a converged eigenvector, and a copy of lambda1 passes for lambda2.
// The quick form removes the drift now and then. When it meets anything doubtful the careful form, which
// orthogonalises every vector against all earlier ones, starts again.
import { addNoise, dot, scaleBy, seedNoise, subtractBlock, subtractMultiple } from "./blocks";
import { addProduct, laneSum, subtractProduct } from "./lanes";
import { applyOperator, avoidNullSpace } from "./operator";
import { locate, recordStep, ritzValue } from "./ritz";
import { blockBytes, dimension, MAX_STEPS, reserve, wide } from "./workspace";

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

let lastStep = 0;
let firstCheck = 0;
let basis: usize = 0;
let drift: f32 = 0;
/** The coupling [r0 r1; 0 r2] from the last block to the present one. */
let r0: f32 = 0;
let r1: f32 = 0;
let r2: f32 = 0;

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

/** Removes from the next block what has drifted in of all earlier ones. Returns its overlaps with itself. */
function clean(next: usize): v128 {
  let drifted = f32x4.splat(0);
  let overlaps = subtractBlock(basis, drifted, next, basis);
  for (let other = basis; other < next; other += blockBytes) {
    drifted = addProduct(drifted, overlaps, overlaps);
    overlaps = inline.always(subtractBlock(other, overlaps, next, other + blockBytes));
  }
  drift = laneSum(drifted);
  return overlaps;
}

/** One step of the three-term recurrence. False where the quick form cannot go on. */
function advance(step: i32, careful: bool): bool {
  const present = basis + blockBytes * step;
  const next = present + blockBytes;
  applyOperator(present, next);
  const diagonal = inline.always(
    subtractBlock(step > 0 ? present - blockBytes : present, f32x4(r0, 0, r1, r2), next, present),
  );
  const cross = (f32x4.extract_lane(diagonal, 1) + f32x4.extract_lane(diagonal, 2)) / 2;
  recordStep(step, f32x4.extract_lane(diagonal, 0), cross, f32x4.extract_lane(diagonal, 3), r0, r1, r2);
  let gram = inline.always(subtractBlock(present, diagonal, next, next));
  if (careful) {
    orthonormaliseBlock(step + 1);
    return true;
  }
  avoidNullSpace(next);
  // The recurrence looks two blocks back, so two in a row must be cleaned.
  if (step >= CLEANING_PERIOD && step % CLEANING_PERIOD < 2) {
    gram = clean(next);
    if (drift > MAX_DRIFT * (f32x4.extract_lane(gram, 0) + f32x4.extract_lane(gram, 3))) return false;
  }
  return normaliseBlock(next, f32x4.extract_lane(gram, 0), f32x4.extract_lane(gram, 1), f32x4.extract_lane(gram, 3));
}

function converge(careful: bool): bool {
  seedNoise(1);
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
  lastStep = min(MAX_STEPS, (dimension + 1) / 2);
  for (firstCheck = 1; firstCheck * firstCheck * firstCheck < FIRST_CHECK_CUBED * dimension;) firstCheck++;
  // A wide sample's eigenvalues lie closer together for their size, so they look settled sooner.
  if (wide) firstCheck += 2;
  basis = reserve(blockBytes * (lastStep + 1));
}

/** Makes the random block that every run starts from. */
export function seedLanczos(): void {
  seedNoise(2);
  addNoise(basis, 1);
  addNoise(basis + 16, 1);
  if (dimension >= SMALLEST_QUICK) avoidNullSpace(basis);
  orthonormaliseBlock(0);
}

/** Afterwards `ritzValue` gives the operator's two largest eigenvalues. */
export function findEigenvalues(): void {
  if (dimension < SMALLEST_QUICK || !converge(false)) converge(true);
}
