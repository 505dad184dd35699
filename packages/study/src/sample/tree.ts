import {
  cluster,
  copheneticCorrelation,
  distanceMatrix,
  leafOrder,
  optimalLeafOrder,
  rootSplit,
} from "@cotrade/clustering";
import type { Distances, Tree } from "@cotrade/clustering";
import type { SignMatrix, SquareMatrix } from "@cotrade/core-stats";
import { blaming, type Part, type Tools } from "../plugins/part.js";
import type { Sample } from "../results/sample.js";

// The optimal order takes time that grows with the cube of the members.
const MAX_OPTIMALLY_ORDERED = 600;

export type SampleTree = Pick<Sample, "tree" | "leafOrder" | "copheneticCorrelation" | "clusters">;

export function distancesOf(signs: SignMatrix, correlations: SquareMatrix, metric: Part<"metrics">): Distances {
  // A copy, in case the metric writes to it.
  const own = { ...signs, values: signs.values.slice() };
  return blaming(metric, (value) => distanceMatrix(correlations, { metric: value, signs: own }));
}

export function treeOf(distances: Distances, linkage: Part<"linkages">): Tree {
  return blaming(linkage, (value) => cluster(distances, value));
}

export function describeTree(signs: SignMatrix, correlations: SquareMatrix, tools: Tools): SampleTree {
  const distances = distancesOf(signs, correlations, tools.metric);
  const tree = treeOf(distances, tools.linkage);
  return {
    tree: { left: Array.from(tree.left), right: Array.from(tree.right), height: Array.from(tree.height) },
    leafOrder: signs.rows <= MAX_OPTIMALLY_ORDERED ? optimalLeafOrder(tree, distances) : leafOrder(tree),
    copheneticCorrelation: copheneticCorrelation(tree, distances),
    clusters: rootSplit(tree).clusters,
  };
}

/** Where each old index goes, given the old index at each new place. */
export function invert(order: readonly number[]): number[] {
  const newIndexOf = new Array<number>(order.length).fill(0);
  order.forEach((old, index) => (newIndexOf[old] = index));
  return newIndexOf;
}

/** The same tree with member `order[k]` as member k. Left and right keep no trace of the old order. */
export function reorderTree(
  { tree, leafOrder: leaves, copheneticCorrelation, clusters }: SampleTree,
  order: readonly number[],
): SampleTree {
  const newIndexOf = invert(order);
  const renumber = (node: number): number => newIndexOf[node] ?? node;
  const children = (pick: typeof Math.min): number[] =>
    tree.left.map((left, k) => pick(renumber(left), renumber(tree.right[k]!)));
  const renumbered = { left: children(Math.min), right: children(Math.max), height: tree.height };
  const drawn = order.length <= MAX_OPTIMALLY_ORDERED ? leaves.map(renumber) : leafOrder(renumbered);
  return {
    tree: renumbered,
    leafOrder: drawn[0]! < drawn.at(-1)! ? drawn : drawn.reverse(),
    copheneticCorrelation,
    clusters: clusters && order.map((old) => clusters[old]!),
  };
}
