/** The sum of the products of `vector` with as many entries of `values`, from `start` on. */
export function dotAt(values: Float64Array, start: number, vector: Float64Array, length = vector.length): number {
  let sum = 0;
  for (let j = 0; j < length; j++) sum += values[start + j]! * vector[j]!;
  return sum;
}

/** The product of a matrix, stored row after row, with a vector. */
export function multiply(values: Float64Array, vector: Float64Array): Float64Array {
  const product = new Float64Array(values.length / vector.length);
  for (let i = 0; i < product.length; i++) product[i] = dotAt(values, i * vector.length, vector);
  return product;
}

/** Scales a vector, in place, to length 1. */
export function normalise(vector: Float64Array): Float64Array {
  const scale = 1 / Math.sqrt(dotAt(vector, 0, vector));
  for (let i = 0; i < vector.length; i++) vector[i]! *= scale;
  return vector;
}
