import { zipHigh8, zipLow8 } from "./lanes";

const BLOCK = memory.data(256, 16);

// Twice over, this transposes 16 x 16 bytes.
function interleave(from: usize, fromStride: usize, to: usize, toStride: usize): void {
  const quarter = 4 * fromStride;
  for (let i = 0; i < 4; i++, from += fromStride, to += 4 * toStride) {
    const a = v128.load(from);
    const b = v128.load(from + quarter);
    const c = v128.load(from + 2 * quarter);
    const d = v128.load(from + 3 * quarter);
    const acLow = zipLow8(a, c);
    const bdLow = zipLow8(b, d);
    const acHigh = zipHigh8(a, c);
    const bdHigh = zipHigh8(b, d);
    v128.store(to, zipLow8(acLow, bdLow));
    v128.store(to + toStride, zipHigh8(acLow, bdLow));
    v128.store(to + 2 * toStride, zipLow8(acHigh, bdHigh));
    v128.store(to + 3 * toStride, zipHigh8(acHigh, bdHigh));
  }
}

/**
 * Transposes bytes in whole blocks of 16 x 16. The last rows go first, so that where the result's
 * rows are not padded, what runs over into the next row is later overwritten.
 */
export function transpose(from: usize, rows: i32, fromStride: usize, to: usize, columns: i32, toStride: usize): void {
  for (let row = (rows - 1) & -16; row >= 0; row -= 16) {
    for (let column = 0; column < columns; column += 16) {
      inline.always(interleave(from + row * fromStride + column, fromStride, BLOCK, 16));
      inline.always(interleave(BLOCK, 16, to + column * toStride + row, toStride));
    }
  }
}
