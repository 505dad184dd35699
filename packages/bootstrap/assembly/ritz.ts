// The two largest eigenvalues of Lanczos's block tridiagonal matrix. By Sylvester's law of inertia, the
// positive pivots of the matrix less a shift count the eigenvalues above that shift.
import { MAX_STEPS } from "./workspace";

/** Relative to the largest eigenvalue, the width at which a bracket is narrow enough. */
const RESOLUTION = 2e-5;
const STEP_BYTES = 72;
/** f64 per step: the diagonal block's three entries, then six products of the coupling to the step before. */
const STEPS = memory.data(STEP_BYTES * MAX_STEPS, 16);
/** f64: four shifts for each eigenvalue. */
const SHIFTS = memory.data(64, 16);
/** Per two shifts: the pivot block's three entries over its determinant, and the count of negative pivots. */
const PIVOTS = memory.data(256, 16);
/** f64: the lower and upper end for each eigenvalue. */
const BRACKETS = memory.data(32, 16);

/** In resolutions above the last value: each gap then takes one more pass than the gap before. */
const LADDER = memory.data<i32>([1, 6, 31, 156]);

let upperBound: f64 = 0;
let lastRowSum: f64 = 0;

/** Records the diagonal block [a b; b c] of a step and the coupling [r0 r1; 0 r2] that led to it. */
export function recordStep(step: i32, a: f64, b: f64, c: f64, r0: f64, r1: f64, r2: f64): void {
  const to = STEPS + STEP_BYTES * step;
  store<f64>(to, a);
  store<f64>(to, b, 8);
  store<f64>(to, c, 16);
  store<f64>(to, r0 * r0, 24);
  store<f64>(to, 2 * r0 * r1, 32);
  store<f64>(to, r1 * r1, 40);
  store<f64>(to, r0 * r2, 48);
  store<f64>(to, r1 * r2, 56);
  store<f64>(to, r2 * r2, 64);
  // Gershgorin: no eigenvalue exceeds the largest row sum. The coupling belongs to this step's rows and the last's.
  const coupling = abs(r1) + max(r0, r2);
  const earlier = step == 0 ? 0 : max(upperBound, lastRowSum + coupling);
  lastRowSum = max(a, c) + abs(b) + coupling;
  upperBound = max(earlier, lastRowSum);
}

function times(step: usize, offset: usize, value: v128): v128 {
  return f64x2.mul(v128.load64_splat(step + offset), value);
}

function eliminate(step: usize, shifts: usize, pivot: usize): void {
  const shift = v128.load(shifts);
  const x0 = v128.load(pivot);
  const y0 = v128.load(pivot, 16);
  const z0 = v128.load(pivot, 32);
  const coupled = f64x2.add(f64x2.sub(times(step, 24, z0), times(step, 32, y0)), times(step, 40, x0));
  const x = f64x2.sub(f64x2.sub(v128.load64_splat(step), shift), coupled);
  const y = f64x2.add(v128.load64_splat(step, 8), f64x2.sub(times(step, 48, y0), times(step, 56, x0)));
  const z = f64x2.sub(f64x2.sub(v128.load64_splat(step, 16), shift), times(step, 64, x0));
  const determinant = f64x2.sub(f64x2.mul(x, z), f64x2.mul(y, y));
  const inverse = f64x2.div(f64x2.splat(1), determinant);
  v128.store(pivot, f64x2.mul(x, inverse));
  v128.store(pivot, f64x2.mul(y, inverse), 16);
  v128.store(pivot, f64x2.mul(z, inverse), 32);
  const negative = i64x2.add(i64x2.shr_u(x, 63), i64x2.shr_u(v128.xor(x, determinant), 63));
  v128.store(pivot, i64x2.add(v128.load(pivot, 48), negative), 48);
}

/** Counts the eigenvalues above all eight shifts, and narrows each bracket to the two shifts around its eigenvalue. */
function narrow(steps: i32): void {
  for (let at: usize = 0; at < 256; at += 16) v128.store(PIVOTS + at, f64x2.splat(0));
  for (let step = STEPS, end = STEPS + STEP_BYTES * steps; step < end; step += STEP_BYTES) {
    inline.always(eliminate(step, SHIFTS, PIVOTS));
    inline.always(eliminate(step, SHIFTS + 16, PIVOTS + 64));
    inline.always(eliminate(step, SHIFTS + 32, PIVOTS + 128));
    inline.always(eliminate(step, SHIFTS + 48, PIVOTS + 192));
  }
  for (let k = 0; k < 8; k++) {
    const above = 2 * steps - load<i32>(PIVOTS + 64 * (k >> 1) + 8 * (k & 1), 48);
    const rank = k >> 2;
    const shift = load<f64>(SHIFTS + 8 * k);
    // Shifts ascend, so the last one below the eigenvalue and the first one above it remain.
    const end = BRACKETS + 16 * rank + 8 * i32(above <= rank);
    if (shift < load<f64>(BRACKETS + 16 * rank, 8)) store<f64>(end, shift);
  }
}

function lowerEnd(rank: i32): f64 {
  return load<f64>(BRACKETS + 16 * rank);
}

function width(rank: i32): f64 {
  return load<f64>(BRACKETS + 16 * rank, 8) - lowerEnd(rank);
}

/** The largest (rank 0) or second largest eigenvalue, as `locate` last found it. */
export function ritzValue(rank: i32): f64 {
  return lowerEnd(rank) + width(rank) / 2;
}

/** Brackets both eigenvalues after `steps` steps. They only ever grow, so a `warm` search starts just above the last. */
export function locate(steps: i32, warm: bool): void {
  for (let rank = 0; rank < 2; rank++) {
    if (!warm) store<f64>(BRACKETS + 16 * rank, -1e-3 * upperBound);
    store<f64>(BRACKETS + 16 * rank, 1.01 * upperBound + 1e-6, 8);
  }
  if (warm) {
    const rung = 0.99 * RESOLUTION * lowerEnd(0);
    for (let k = 0; k < 8; k++)
      store<f64>(SHIFTS + 8 * k, lowerEnd(k >> 2) + rung * <f64>load<i32>(LADDER + 4 * (k & 3)));
    narrow(steps);
  }
  while (max(width(0), width(1)) > RESOLUTION * max(1, lowerEnd(0))) {
    for (let k = 0; k < 8; k++) store<f64>(SHIFTS + 8 * k, lowerEnd(k >> 2) + width(k >> 2) * 0.2 * <f64>(1 + (k & 3)));
    narrow(steps);
  }
}
