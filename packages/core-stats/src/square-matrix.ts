import { argumentError } from "./errors.js";

/** A square matrix, row after row. */
export interface SquareMatrix {
  readonly size: number;
  readonly values: Float64Array;
}

/** A square matrix, or its rows as ordinary or typed arrays. */
export type SquareInput = SquareMatrix | readonly ArrayLike<number>[];

// Wide enough for a matrix that was computed in single precision.
const TOLERANCE = 1e-6;

function fromRows(rows: readonly ArrayLike<number>[]): SquareMatrix {
  const size = rows.length;
  const values = new Float64Array(size * size);
  rows.forEach((row, i) => {
    if (row.length !== size) {
      throw argumentError(`The matrix must be square: it has ${size} rows, but row ${i} has ${row.length} values.`);
    }
    for (let j = 0; j < size; j++) values[i * size + j] = typeof row[j] === "number" ? row[j]! : NaN;
  });
  return { size, values };
}

/** Checks that a matrix is square, finite and symmetric. An error names the first bad cell. */
export function toSymmetricMatrix(input: SquareInput): SquareMatrix {
  const matrix = Array.isArray(input) ? fromRows(input) : (input as SquareMatrix);
  const { size, values } = matrix;
  if (!(values instanceof Float64Array) || values.length !== size * size) {
    throw new TypeError("Expected a square matrix: an array of rows, or { size, values: Float64Array }.");
  }
  if (size === 0) throw argumentError("The matrix is empty.");
  for (let k = 0; k < values.length; k++) {
    if (!Number.isFinite(values[k])) {
      throw argumentError(`Row ${Math.floor(k / size)}, column ${k % size} is ${values[k]!}; it must be a number.`);
    }
  }
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) {
      const below = values[i * size + j]!;
      if (Math.abs(below - values[j * size + i]!) > TOLERANCE * (1 + Math.abs(below))) {
        throw argumentError(`The matrix must be symmetric, but row ${i}, column ${j} differs from its mirror image.`);
      }
    }
  }
  return matrix;
}

/** Checks that a matrix is symmetric, with ones on the diagonal and entries from -1 to 1. */
export function toCorrelationMatrix(input: SquareInput): SquareMatrix {
  const matrix = toSymmetricMatrix(input);
  const { size, values } = matrix;
  for (let i = 0; i < size; i++) {
    const diagonal = values[i * size + i]!;
    if (Math.abs(diagonal - 1) > TOLERANCE) {
      throw argumentError(`Row ${i}, column ${i} is ${diagonal}; a correlation matrix has ones on its diagonal.`);
    }
    for (let j = 0; j < i; j++) {
      const value = values[i * size + j]!;
      if (Math.abs(value) > 1 + TOLERANCE) {
        throw argumentError(`Row ${i}, column ${j} is ${value}; a correlation lies from -1 to 1.`);
      }
    }
  }
  return matrix;
}

/** The number of unordered pairs among `size` members. */
export function pairCount(size: number): number {
  return (size * (size - 1)) / 2;
}

/** The entries above the diagonal in SciPy's condensed order: (0,1), (0,2), ..., (1,2), ... */
export function condensed({ size, values }: SquareMatrix): Float64Array {
  const pairs = new Float64Array(pairCount(size));
  for (let i = 0, start = 0; i < size; start += size - 1 - i, i++) {
    pairs.set(values.subarray(i * size + i + 1, (i + 1) * size), start);
  }
  return pairs;
}

/** The matrix as an ordinary array of rows. */
export function toRows({ size, values }: SquareMatrix): number[][] {
  return Array.from({ length: size }, (_, i) => Array.from(values.subarray(i * size, (i + 1) * size)));
}
