import { distanceMatrix, minimumSpanningTree } from "@cotrade/clustering";
import { communities } from "@cotrade/clustering/network";
import type { Sample } from "../results/sample.js";
import { coOccurringPairs } from "./co-occurrence.js";
import { streamOf, type Extra, type ExtrasContext } from "./context.js";
import { mutualShares } from "./mutual-trading.js";

function namedPairs({ a, b, named }: Sample["pairs"]): { a: number[]; b: number[]; qValue: null } {
  const isNamed = (_: number, pair: number): boolean => named?.[pair] !== 0;
  return { a: a.filter(isNamed), b: b.filter(isNamed), qValue: null };
}

/** The graph of the pairs that pass a test, its communities, and the spanning tree of all members. */
export function sampleNetwork(context: ExtrasContext): Extra<"network"> {
  const { sample, matrix, correlations, metric, settings } = context;
  const { size, values } = correlations;
  const links = settings.networkTest === "hypergeometric" ? coOccurringPairs(matrix) : namedPairs(sample.pairs);
  const edges = links.a.map((a, k) => ({ a, b: links.b[k]!, weight: values[a * size + links.b[k]!]! }));
  const { labels, modularity } = communities(size, edges, streamOf(context, "network"));
  const shareOf = mutualShares(context.flows);
  const tree = minimumSpanningTree(distanceMatrix(correlations, { metric, signs: matrix }));
  return {
    test: settings.networkTest,
    links: {
      ...links,
      mutualShare: shareOf && edges.map(({ a, b }) => shareOf(sample.members[a]!, sample.members[b]!)),
    },
    communities: labels,
    modularity,
    spanningTree: {
      a: tree.map(({ a }) => a),
      b: tree.map(({ b }) => b),
      distance: tree.map(({ distance }) => distance),
    },
  };
}
