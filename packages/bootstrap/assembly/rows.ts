// Turns the surrogate so that 16 members lie side by side, and measures each member's row.
import { transpose } from "./transpose";
import { bins, meanRests, members, memberStride, scales, signs, sums, transposed, wholeMeans } from "./workspace";

const TOTALS = memory.data(128, 16);

export function transposeSigns(): void {
  transpose(signs, members, bins, transposed, bins, memberStride);
  // The last block read on into the next member's row. Triples of bins reach two bins past the end.
  memory.fill(transposed + bins * memberStride, 0, 2 * memberStride);
}

function addBytes(totals: usize, bytes: v128): void {
  const low = i16x8.extend_low_i8x16_s(bytes);
  const high = i16x8.extend_high_i8x16_s(bytes);
  v128.store(totals, i32x4.add(v128.load(totals), i32x4.extend_low_i16x8_s(low)));
  v128.store(totals, i32x4.add(v128.load(totals, 16), i32x4.extend_high_i16x8_s(low)), 16);
  v128.store(totals, i32x4.add(v128.load(totals, 32), i32x4.extend_low_i16x8_s(high)), 32);
  v128.store(totals, i32x4.add(v128.load(totals, 48), i32x4.extend_high_i16x8_s(high)), 48);
}

// Measuring from the nearest whole number keeps single precision enough for a nearly constant row.
function storeMoments(offset: usize, sum: v128, squares: v128): void {
  const length = f32x4.splat(<f32>bins);
  const whole = f32x4.nearest(f32x4.div(sum, length));
  const rest = f32x4.sub(sum, f32x4.mul(whole, length));
  const meanRest = f32x4.div(rest, length);
  const aboutWhole = f32x4.sub(squares, f32x4.mul(whole, f32x4.add(sum, rest)));
  const centred = f32x4.sub(aboutWhole, f32x4.mul(rest, meanRest));
  const scale = f32x4.div(f32x4.splat(1), f32x4.sqrt(centred));
  v128.store(sums + offset, sum);
  v128.store(wholeMeans + offset, whole);
  v128.store(meanRests + offset, meanRest);
  // A constant row is correlated with nothing.
  v128.store(scales + offset, v128.and(scale, f32x4.gt(centred, f32x4.splat(0.25))));
}

/** Fills the members' moments, and tells whether every entry is -1, 0 or 1. */
export function measureRows(): bool {
  const stride: usize = memberStride;
  let largest = i8x16.splat(0);
  for (let member = 0; member < members; member += 16) {
    for (let at: usize = 0; at < 128; at += 16) v128.store(TOTALS + at, i32x4.splat(0));
    // A byte holds the sum of 126 signs.
    for (let first = 0; first < bins; first += 126) {
      let sum = i8x16.splat(0);
      let squares = sum;
      const end = transposed + min(first + 126, bins) * stride;
      for (let at = transposed + first * stride + member; at < end; at += stride) {
        const column = v128.load(at);
        const size = i8x16.abs(column);
        sum = i8x16.add(sum, column);
        squares = i8x16.add(squares, size);
        largest = i8x16.max_u(largest, size);
      }
      addBytes(TOTALS, sum);
      addBytes(TOTALS + 64, squares);
    }
    for (let at: usize = 0; at < 64; at += 16) {
      const sum = f32x4.convert_i32x4_s(v128.load(TOTALS + at));
      storeMoments(4 * member + at, sum, f32x4.convert_i32x4_s(v128.load(TOTALS + at, 64)));
    }
  }
  return !v128.any_true(i8x16.gt_u(largest, i8x16.splat(1)));
}
