// Permuting the first period by A and the second by B is the same as permuting the second alone by one uniformly random
// permutation. So a few As and Bs give a whole grid of permutations, any two of them independent, and the costly
// gathering of permuted rows is done once for each A and B. The grid's rows and columns are exchangeable and its first
// cell is the data as observed, so the p-value is exact.
import type { SquareMatrix } from "@cotrade/core-stats";

export const GRID_ROWS = 20;
// One pass over the gathered rows fills 2 x 5 cells, as many sums as fit the processor's registers.
const BLOCK = 5;

/** A zero for each cell of the smallest grid that holds the observed order and this many permutations. */
export function emptyGrid(permutations: number): Float64Array {
  return new Float64Array(GRID_ROWS * BLOCK * Math.ceil((permutations + 1) / (GRID_ROWS * BLOCK)));
}

/** Writes, for each member before `row`, its correlation with `row` under every order. */
function gather({ size, values }: SquareMatrix, orders: readonly Int32Array[], row: number, out: Float64Array): void {
  const count = orders.length;
  for (let index = 0; index < count; index++) {
    const order = orders[index]!;
    const start = (order[row]! * size) | 0;
    for (let j = 0, to = index; j < row; j++, to = (to + count) | 0) out[to] = values[(start + order[j]!) | 0]!;
  }
}

// prettier-ignore
function addBlock(
  first: Float64Array, second: Float64Array, length: number, grid: Float64Array, row: number, column: number,
): void {
  const width = (grid.length / GRID_ROWS) | 0;
  let a0 = 0, a1 = 0, a2 = 0, a3 = 0, a4 = 0, b0 = 0, b1 = 0, b2 = 0, b3 = 0, b4 = 0;
  for (let j = 0, x = row, y = column; j < length; j++, x = (x + GRID_ROWS) | 0, y = (y + width) | 0) {
    const a = first[x]!;
    const b = first[(x + 1) | 0]!;
    const v0 = second[y]!, v1 = second[(y + 1) | 0]!, v2 = second[(y + 2) | 0]!;
    const v3 = second[(y + 3) | 0]!, v4 = second[(y + 4) | 0]!;
    a0 += a * v0; a1 += a * v1; a2 += a * v2; a3 += a * v3; a4 += a * v4;
    b0 += b * v0; b1 += b * v1; b2 += b * v2; b3 += b * v3; b4 += b * v4;
  }
  const upper = row * width + column;
  const lower = upper + width;
  grid[upper]! += a0; grid[upper + 1]! += a1; grid[upper + 2]! += a2; grid[upper + 3]! += a3; grid[upper + 4]! += a4;
  grid[lower]! += b0; grid[lower + 1]! += b1; grid[lower + 2]! += b2; grid[lower + 3]! += b3; grid[lower + 4]! += b4;
}

/** Adds to each cell the sum over pairs of the two periods' products, under its row's and its column's order of members. */
export function addProducts(
  before: SquareMatrix,
  rowOrders: readonly Int32Array[],
  after: SquareMatrix,
  columnOrders: readonly Int32Array[],
  grid: Float64Array,
): void {
  const members = rowOrders[0]!.length;
  const first = new Float64Array(GRID_ROWS * members);
  const second = new Float64Array(columnOrders.length * members);
  for (let member = 1; member < members; member++) {
    gather(before, rowOrders, member, first);
    gather(after, columnOrders, member, second);
    for (let row = 0; row < GRID_ROWS; row += 2) {
      for (let column = 0; column < columnOrders.length; column += BLOCK)
        addBlock(first, second, member, grid, row, column);
    }
  }
}
