// The generic algorithm of Müllner (2011), "Modern hierarchical, agglomerative clustering algorithms".
// It merges in the order of the definition, which the nearest-neighbour chain does not, so ties fall
// the same way for every linkage. A cluster lives in the row of its first member.
import { argumentError } from "@cotrade/core-stats";
import {
  distanceError,
  isDistance,
  roundDistance,
  rowOffsets,
  shapeDistances,
  type Distances,
  type DistancesInput,
} from "./distances.js";
import { linkages, type Linkage, type LinkageName, type Update } from "./linkages.js";
import { resolve } from "./resolve.js";
import { createTournament, replay, type Tournament } from "./tournament.js";
import type { Tree } from "./tree.js";

const UNKNOWN = -1;

interface Forest {
  readonly pairs: Float64Array;
  readonly offsets: Int32Array;
  /** The rows that still hold a cluster, ascending, in the first `count` places. */
  readonly live: Int32Array;
  count: number;
  readonly sizes: Float64Array;
  /** Each row's first nearest cluster among the later rows. */
  readonly nearest: Int32Array;
  /** Each row's distance to `nearest`, or a lower bound on it where that is UNKNOWN. */
  readonly bounds: Tournament;
}

function setNearest(forest: Forest, row: number, nearest: number, distance: number): void {
  forest.nearest[row] = nearest;
  forest.bounds.keys[row] = distance;
  replay(forest.bounds, row);
}

function copyRow(forest: Forest, { size, pairs: source }: Distances, row: number): void {
  const { pairs } = forest;
  const offset = forest.offsets[row]!;
  let nearest = UNKNOWN;
  let least = Infinity;
  for (let j = row + 1; j < size; j++) {
    const given = source[offset + j]!;
    if (!isDistance(given)) throw distanceError(row, j, given);
    const distance = (pairs[offset + j] = roundDistance(given));
    if (distance < least) {
      least = distance;
      nearest = j;
    }
  }
  setNearest(forest, row, nearest, least);
}

function plant(distances: Distances): Forest {
  const { size } = distances;
  const forest = {
    pairs: new Float64Array(distances.pairs.length),
    offsets: rowOffsets(size),
    live: new Int32Array(size).map((_, row) => row),
    count: size,
    sizes: new Float64Array(size).fill(1),
    nearest: new Int32Array(size),
    bounds: createTournament(size),
  };
  for (let row = 0; row < size; row++) copyRow(forest, distances, row);
  return forest;
}

function findNearest(forest: Forest, row: number): void {
  const { pairs, live } = forest;
  const offset = forest.offsets[row]!;
  let nearest = UNKNOWN;
  let least = Infinity;
  for (let place = forest.count - 1; live[place]! > row; place--) {
    const distance = pairs[offset + live[place]!]!;
    if (distance <= least) {
      least = distance;
      nearest = live[place]!;
    }
  }
  setNearest(forest, row, nearest, least);
}

/** Merges row `b` into the earlier row `a`. */
function merge(forest: Forest, a: number, b: number, update: Update): void {
  const { pairs, offsets, live, sizes, nearest } = forest;
  const bounds = forest.bounds.keys;
  const place = live.indexOf(b);
  live.copyWithin(place, place + 1, forest.count);
  const count = --forest.count;
  const rowA = offsets[a]!;
  const rowB = offsets[b]!;
  const ab = pairs[rowA + b]!;
  const sizeA = sizes[a]!;
  const sizeB = sizes[b]!;
  for (let k = 0; k < count; k++) {
    const c = live[k]!;
    if (c === a) continue;
    const rowC = offsets[c]!;
    const target = c < a ? rowC + a : rowA + c;
    const distance = update(pairs[target]!, pairs[c < b ? rowC + b : rowB + c]!, ab, sizeA, sizeB, sizes[c]!);
    if (!isDistance(distance)) {
      throw argumentError(`The linkage gave the distance ${distance}; it must be a finite number, 0 or more.`);
    }
    pairs[target] = distance;
    if (c > b) continue;
    if (c < a && (distance < bounds[c]! || (distance === bounds[c] && a <= nearest[c]!))) {
      setNearest(forest, c, a, distance);
    } else if (nearest[c] === a || nearest[c] === b) nearest[c] = UNKNOWN;
  }
  sizes[a] = sizeA + sizeB;
  setNearest(forest, b, UNKNOWN, Infinity);
  findNearest(forest, a);
}

/**
 * Joins the two closest clusters until one is left. Distances are first rounded to 12 decimals. A cluster is
 * named by its first member, and of equally close pairs the one with the earliest names is merged.
 */
export function cluster(distances: DistancesInput, linkage: LinkageName | Linkage = "complete"): Tree {
  const { update } = resolve("linkage", linkage, linkages);
  const forest = plant(shapeDistances(distances));
  const size = forest.count;
  const nodes = forest.live.slice();
  const { keys, winners } = forest.bounds;
  const tree = { left: new Int32Array(size - 1), right: new Int32Array(size - 1), height: new Float64Array(size - 1) };
  for (let step = 0; step < size - 1; step++) {
    while (forest.nearest[winners[1]!] === UNKNOWN) findNearest(forest, winners[1]!);
    const a = winners[1]!;
    const b = forest.nearest[a]!;
    tree.left[step] = Math.min(nodes[a]!, nodes[b]!);
    tree.right[step] = Math.max(nodes[a]!, nodes[b]!);
    tree.height[step] = keys[a]!;
    nodes[a] = size + step;
    merge(forest, a, b, update);
  }
  return tree;
}
