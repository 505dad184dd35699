// A 16-bit matrix times a block of two vectors. In a block the vectors alternate every 16 bytes:
// four floats, or eight 16-bit integers, of the first and then of the second.
import { addProduct, laneSums, roundToShorts } from "./lanes";

/** Rounds a block of `length` floats per vector to 16 bits, after scaling each vector. */
export function quantise(from: usize, to: usize, length: i32, firstScale: f32, secondScale: f32): void {
  const first = f32x4.splat(firstScale);
  const second = f32x4.splat(secondScale);
  for (const end = to + 4 * length; to < end; to += 32, from += 64) {
    v128.store(to, roundToShorts(f32x4.mul(v128.load(from), first), f32x4.mul(v128.load(from, 32), first)));
    v128.store(to, roundToShorts(f32x4.mul(v128.load(from, 16), second), f32x4.mul(v128.load(from, 48), second)), 16);
  }
}

function addDot(sum: v128, a: v128, b: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
}

function addTotals(to: usize, scale: v128, a: v128, b: v128, c: v128, d: v128): void {
  const totals = inline.always(
    laneSums(f32x4.convert_i32x4_s(a), f32x4.convert_i32x4_s(b), f32x4.convert_i32x4_s(c), f32x4.convert_i32x4_s(d)),
  );
  v128.store(to, addProduct(v128.load(to), totals, scale));
}

/**
 * Adds `scale` x matrix x block to the float block at `to`. Rows have `stride` bytes, and the
 * caller vouches that 32-bit lanes hold the sum over `span` bytes of one.
 */
export function addProductOf(
  matrix: usize,
  rows: i32,
  stride: usize,
  span: usize,
  block: usize,
  scale: f32,
  to: usize,
): void {
  for (let start: usize = 0; start < stride; start += span) {
    const first = block + 2 * start;
    const end = block + 2 * min(start + span, stride);
    let row = matrix + start;
    for (let out = to, last = to + 8 * rows; out < last; out += 32, row += 4 * stride) {
      let a0 = i32x4.splat(0);
      let a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0; // prettier-ignore
      let at = row;
      let vectors = first;
      do {
        const x = v128.load(vectors);
        const y = v128.load(vectors, 16);
        const a = v128.load(at);
        a0 = addDot(a0, a, x);
        a1 = addDot(a1, a, y);
        const b = v128.load(at + stride);
        b0 = addDot(b0, b, x);
        b1 = addDot(b1, b, y);
        const c = v128.load(at + 2 * stride);
        c0 = addDot(c0, c, x);
        c1 = addDot(c1, c, y);
        const d = v128.load(at + 3 * stride);
        d0 = addDot(d0, d, x);
        d1 = addDot(d1, d, y);
        at += 16;
        vectors += 32;
      } while (vectors < end);
      inline.always(addTotals(out, f32x4.splat(scale), a0, b0, c0, d0));
      inline.always(addTotals(out + 16, f32x4.splat(scale), a1, b1, c1, d1));
    }
  }
}
