import { checkInteger, signRow, type DrawSurrogate, type SignMatrix } from "@cotrade/core-stats";

/** Each bin takes, at random, one of the row's buys, sales and zeros that are left. */
function deal(
  out: Int8Array,
  columns: number,
  buyCounts: Int32Array,
  tradeCounts: Int32Array,
  bits: Uint16Array,
): void {
  for (let row = 0, cell = 0; row < buyCounts.length; row++) {
    let buys = buyCounts[row]!;
    let trades = tradeCounts[row]!;
    for (let left = columns | 0; left > 0; left = (left - 1) | 0, cell = (cell + 1) | 0) {
      // Only the kind of the choice matters, so 16 bits give each kind its chance to within 2^-16.
      const choice = Math.imul(bits[cell]!, left) >>> 16;
      // -1 for yes and 0 for no, since a branch here could not be predicted.
      const isBuy = (choice - buys) >> 31;
      const isTrade = (choice - trades) >> 31;
      buys = (buys + isBuy) | 0;
      trades = (trades + isTrade) | 0;
      out[cell] = isTrade - isBuy - isBuy;
    }
  }
}

/** Permutes each row. */
export function prepareShuffle(matrix: SignMatrix): DrawSurrogate {
  const { rows, columns } = matrix;
  checkInteger("The number of bins", columns, 0, 2 ** 16);
  const buyCounts = new Int32Array(rows);
  const tradeCounts = new Int32Array(rows);
  for (let row = 0; row < rows; row++) {
    for (const sign of signRow(matrix, row)) {
      buyCounts[row]! += -sign >>> 31;
      tradeCounts[row]! += sign & 1;
    }
  }
  const words = new Uint32Array(Math.ceil((rows * columns) / 2));
  const bits = new Uint16Array(words.buffer);
  return (out, random) => {
    random.fill(words);
    deal(out, columns, buyCounts, tradeCounts, bits);
  };
}
