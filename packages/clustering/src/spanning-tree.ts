// Prim (1957), "Shortest connection networks and some generalizations".
import { roundDistance, rowOffsets, toDistances, type DistancesInput } from "./distances.js";

/** A link between members `a` < `b`. */
export interface SpanningEdge {
  readonly a: number;
  readonly b: number;
  readonly distance: number;
}

/**
 * The shortest links that connect all members, shortest first. As in `cluster`, distances that
 * agree to 12 decimals tie, and the pair with the earliest members wins.
 */
export function minimumSpanningTree(distances: DistancesInput): SpanningEdge[] {
  const { size, pairs } = toDistances(distances);
  const offsets = rowOffsets(size);
  const outside = new Int32Array(size - 1).map((_, place) => place + 1);
  // Each outside member's best link into the tree. A pair's index orders it as the tie rule does.
  const lengths = new Float64Array(size).fill(Infinity);
  const indices = new Int32Array(size);
  const partners = new Int32Array(size);
  const compare = (i: number, j: number): number => lengths[i]! - lengths[j]! || indices[i]! - indices[j]!;
  for (let count = size - 1, added = 0; count > 0; count--) {
    let best = 0;
    for (let place = 0; place < count; place++) {
      const member = outside[place]!;
      const index = member < added ? offsets[member]! + added : offsets[added]! + member;
      const length = roundDistance(pairs[index]!);
      if (length < lengths[member]! || (length === lengths[member] && index < indices[member]!)) {
        lengths[member] = length;
        indices[member] = index;
        partners[member] = added;
      }
      if (compare(member, outside[best]!) < 0) best = place;
    }
    added = outside[best]!;
    outside.copyWithin(best, best + 1, count);
  }
  return Array.from({ length: size - 1 }, (_, place) => place + 1)
    .sort(compare)
    .map((member) => ({
      a: Math.min(member, partners[member]!),
      b: Math.max(member, partners[member]!),
      distance: pairs[indices[member]!]!,
    }));
}
