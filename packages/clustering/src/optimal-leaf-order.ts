// Bar-Joseph, Gifford and Jaakkola (2001), "Fast optimal leaf ordering for hierarchical clustering".
// Leaves go by their place in the tree's own order here, so that each branch is a range.
import type { Distances, DistancesInput } from "./distances.js";
import { distancesBetween, spansOf, type Spans, type Tree } from "./tree.js";

/** A node's leaves are the places from `start` up to `end`; its right branch begins at `middle`. */
interface Range {
  readonly start: number;
  readonly middle: number;
  readonly end: number;
}

interface Problem {
  readonly size: number;
  readonly distances: Float64Array;
  /** At (u, w): the shortest order of the leaves under their common node that runs from u to w. */
  readonly costs: Float64Array;
}

function squareByPlace({ size, pairs }: Distances, places: Int32Array): Float64Array {
  const square = new Float64Array(size * size);
  for (let i = 0, k = 0; i < size; i++) {
    const u = places[i]!;
    for (let j = i + 1; j < size; j++, k++) square[u * size + places[j]!] = square[places[j]! * size + u] = pairs[k]!;
  }
  return square;
}

function rangesOf(tree: Tree, { leaves, starts, sizes }: Spans): Range[] {
  return Array.from(starts, (start, node) => ({
    start,
    middle: node < leaves ? start : starts[tree.right[node - leaves]!]!,
    end: start + sizes[node]!,
  }));
}

// An order of a node that has `place` at one end has its other end in the other branch. A leaf is both its ends.
const farStart = ({ start, middle }: Range, place: number): number => (place < middle ? middle : start);
const farEnd = ({ start, middle, end }: Range, place: number): number =>
  place < middle || middle === start ? end : middle;

/** The least of `a[rowA + k] + b[rowB + k]` for k from `start` up to `end`. */
function leastSum(a: Float64Array, rowA: number, b: Float64Array, rowB: number, start: number, end: number): number {
  let least = Infinity;
  for (let k = start; k < end; k++) {
    const sum = a[(rowA + k) | 0]! + b[(rowB + k) | 0]!;
    if (sum < least) least = sum;
  }
  return least;
}

function joinCosts({ size, distances, costs }: Problem, left: Range, right: Range, reach: Float64Array): void {
  for (let u = left.start; u < left.end; u++) {
    const start = farStart(left, u);
    const end = farEnd(left, u);
    for (let k = right.start; k < right.end; k++) reach[k] = leastSum(costs, u * size, distances, k * size, start, end);
    for (let w = right.start; w < right.end; w++) {
      costs[u * size + w] = costs[w * size + u] = leastSum(
        reach,
        0,
        costs,
        w * size,
        farStart(right, w),
        farEnd(right, w),
      );
    }
  }
}

/** The leaves at which the two branches meet in the shortest order from `u` in `first` to `w` in `second`. */
function bestSeam(problem: Problem, first: Range, u: number, second: Range, w: number): [number, number] {
  const { size, distances, costs } = problem;
  let least = Infinity;
  let seam: [number, number] = [u, w];
  for (let m = farStart(first, u), mEnd = farEnd(first, u); m < mEnd; m++) {
    for (let k = farStart(second, w), kEnd = farEnd(second, w); k < kEnd; k++) {
      const cost = costs[u * size + m]! + distances[m * size + k]! + costs[w * size + k]!;
      if (cost < least) {
        least = cost;
        seam = [m, k];
      }
    }
  }
  return seam;
}

function bestEnds({ size, costs }: Problem, root: Range): [number, number] {
  let best = root.middle;
  for (let u = 0; u < root.middle; u++) {
    for (let w = root.middle; w < size; w++) if (costs[u * size + w]! < costs[best]!) best = u * size + w;
  }
  return [Math.floor(best / size), best % size];
}

/**
 * Of all the orders in which the tree can be drawn, the one with the least total distance
 * between neighbours. It is exact, and its time grows with the cube of the leaves.
 */
export function optimalLeafOrder(tree: Tree, distances: DistancesInput): number[] {
  const spans = spansOf(tree);
  const size = spans.leaves;
  const square = squareByPlace(distancesBetween(size, distances), spans.starts);
  const problem = { size, distances: square, costs: new Float64Array(size * size) };
  const ranges = rangesOf(tree, spans);
  const reach = new Float64Array(size);
  for (let k = 0; k < size - 1; k++) joinCosts(problem, ranges[tree.left[k]!]!, ranges[tree.right[k]!]!, reach);

  const order: number[] = [];
  const pending: [node: number, from: number, to: number][] = [[2 * size - 2, ...bestEnds(problem, ranges.at(-1)!)]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, from, to] = next;
    if (node < size) {
      order.push(node);
      continue;
    }
    const first = (from < to ? tree.left : tree.right)[node - size]!;
    const second = (from < to ? tree.right : tree.left)[node - size]!;
    const [endOfFirst, startOfSecond] = bestSeam(problem, ranges[first]!, from, ranges[second]!, to);
    pending.push([second, startOfSecond, to], [first, from, endOfFirst]);
  }
  return order;
}
