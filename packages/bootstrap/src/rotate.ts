import type { DrawSurrogate, SignMatrix } from "@cotrade/core-stats";

/** Writes the matrix with each row's trades rotated by its offset. */
type WriteRotation = (out: Int8Array, offsetOf: (tradeCount: number) => number) => void;

// A short row has fewer rotations than a test has surrogates, so writing each once and copying it is faster.
const MAX_STORED_BINS = 400;
const MAX_STORED_BYTES = 2 ** 24;

/** Four bins as four bytes. Bits 4-7 of the index tell which bins have a trade, bits 0-3 which trades are sales. */
const FOUR_BINS = Int32Array.from({ length: 256 }, (_, bits) => {
  let word = 0;
  for (let bin = 0, trade = 0; bin < 4; bin++) {
    if (bits & (16 << bin)) word |= (bits & (1 << trade++) ? 0xff : 1) << (8 * bin);
  }
  return word;
});

// Everything is an argument, as the engine then keeps the arrays in registers.
function writeRows(
  out: DataView,
  columns: number,
  starts: Int32Array,
  slots: Int32Array,
  sales: Uint8Array,
  table: Int32Array,
): void {
  for (let row = 0, word = 0, cell = 0; row < starts.length; row++) {
    const start = starts[row]!;
    for (const end = (word + (columns >> 2)) | 0; word < end; word = (word + 1) | 0, cell = (cell + 4) | 0) {
      const slot = slots[word]!;
      out.setInt32(cell, table[(slot & 0xf0) | sales[(start + (slot >> 8)) | 0]!]!, true);
    }
    if (columns % 4 === 0) continue;
    const slot = slots[word++]!;
    const bytes = table[(slot & 0xf0) | sales[start + (slot >> 8)]!]!;
    for (let bin = 0; bin < (columns & 3); bin++) out.setInt8(cell++, bytes >> (8 * bin));
  }
}

/** Writes four bins at a time, which is twice as fast as placing each trade. */
function rotationWriter({ rows, columns, values }: SignMatrix): { tradeCounts: Int32Array; write: WriteRotation } {
  const wordsPerRow = Math.ceil(columns / 4);
  const salesPerRow = 2 * columns + 1;
  const tradeCounts = new Int32Array(rows);
  // For every four bins: 256 x the row's trades before them, plus their bits 4-7 of the table's index.
  const slots = new Int32Array(rows * wordsPerRow);
  // For each of a row's trades, twice round: which of it and the next three are sales.
  const sales = new Uint8Array(rows * salesPerRow);
  for (let row = 0; row < rows; row++) {
    const first = row * salesPerRow;
    let count = 0;
    for (let bin = 0; bin < columns; bin++) {
      const sign = values[row * columns + bin]!;
      slots[row * wordsPerRow + (bin >> 2)]! |= (bin & 3 ? 0 : count << 8) | ((sign & 1) << (4 + (bin & 3)));
      sales[first + count] = sign >>> 31;
      count += sign & 1;
    }
    sales.copyWithin(first + count, first, first + count);
    for (let at = first + 2 * count - 2; at >= first; at--) sales[at]! |= (sales[at + 1]! << 1) & 15;
    tradeCounts[row] = count;
  }

  const starts = new Int32Array(rows);
  const write: WriteRotation = (out, offsetOf) => {
    for (let row = 0; row < rows; row++) starts[row] = row * salesPerRow + offsetOf(tradeCounts[row]!);
    writeRows(new DataView(out.buffer, out.byteOffset, out.length), columns, starts, slots, sales, FOUR_BINS);
  };
  return { tradeCounts, write };
}

/** Shifts each row's non-zero signs circularly by a uniform offset. Zeros stay in place. */
export function prepareRotate(matrix: SignMatrix): DrawSurrogate {
  const { rows, columns } = matrix;
  const { tradeCounts, write } = rotationWriter(matrix);
  const size = rows * columns;
  const offsets = tradeCounts.reduce((most, count) => Math.max(most, count), 1);
  if (columns > MAX_STORED_BINS || size * offsets > MAX_STORED_BYTES) {
    return (out, random) => {
      write(out, (count) => random.below(count));
    };
  }

  // The surrogate is put together at the front, from the matrices behind it.
  const store = new Int8Array(size * (offsets + 1));
  const surrogate = store.subarray(0, size);
  for (let offset = 0; offset < offsets; offset++) {
    write(store.subarray(size * (offset + 1), size * (offset + 2)), (count) => (offset < count ? offset : 0));
  }
  return (out, random) => {
    for (let row = 0, to = 0; row < rows; row++, to += columns) {
      const from = to + size * (random.below(tradeCounts[row]!) + 1);
      store.copyWithin(to, from, from + columns);
    }
    out.set(surrogate);
  };
}
