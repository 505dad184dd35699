import type { SignMatrix } from "./sign-matrix.js";

/** Signs as bits, 32 bins to a word and `words` words to a row, so that counting replaces multiplying. */
export interface BitPlanes {
  readonly words: number;
  readonly buys: Int32Array;
  readonly sells: Int32Array;
}

/** Packs a sign matrix into one plane of its buys and one of its sells. */
export function bitPlanes({ rows, columns, values }: SignMatrix): BitPlanes {
  const words = Math.ceil(columns / 32);
  const buys = new Int32Array(rows * words);
  const sells = new Int32Array(rows * words);
  for (let i = 0; i < rows; i++) {
    for (let t = 0; t < columns; t++) {
      const sign = values[i * columns + t]!;
      buys[i * words + (t >> 5)]! |= (-sign >>> 31) << t;
      sells[i * words + (t >> 5)]! |= (sign >>> 31) << t;
    }
  }
  return { words, buys, sells };
}

/** The number of set bits in a 32-bit word. */
export function popCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The number of bins set both in row `i` of `a` and in row `j` of `b`. */
export function sharedBits(a: Int32Array, i: number, b: Int32Array, j: number, words: number): number {
  let count = 0;
  for (let w = 0; w < words; w++) count += popCount(a[i * words + w]! & b[j * words + w]!);
  return count;
}

/** The sum of the products of row `i` of `a` and row `j` of `b`. */
export function signProduct(a: BitPlanes, i: number, b: BitPlanes, j: number): number {
  const { words } = a;
  let sum = 0;
  for (let w = 0; w < words; w++) {
    const buysA = a.buys[i * words + w]!;
    const sellsA = a.sells[i * words + w]!;
    const buysB = b.buys[j * words + w]!;
    const sellsB = b.sells[j * words + w]!;
    sum += popCount((buysA & buysB) | (sellsA & sellsB)) - popCount((buysA & sellsB) | (sellsA & buysB));
  }
  return sum;
}
