import type { Sample } from "../results/sample.js";
import { invert, reorderTree } from "./tree.js";

function reorderPairs(pairs: Sample["pairs"], newIndexOf: readonly number[]): Sample["pairs"] {
  const size = newIndexOf.length;
  const count = pairs.a.length;
  // Each number holds a pair's new members and its old place, so that one numeric sort does the work.
  const keys = new Float64Array(count);
  for (let k = 0; k < count; k++) {
    const a = newIndexOf[pairs.a[k]!]!;
    const b = newIndexOf[pairs.b[k]!]!;
    keys[k] = (Math.min(a, b) * size + Math.max(a, b)) * count + k;
  }
  const sorted = Array.from(keys.sort());
  const follow = (values: readonly number[]): number[] => sorted.map((key) => values[key % count]!);
  return {
    a: sorted.map((key) => Math.floor(key / count / size)),
    b: sorted.map((key) => Math.floor(key / count) % size),
    correlation: follow(pairs.correlation),
    pValue: follow(pairs.pValue),
    qValue: follow(pairs.qValue),
    ...(pairs.named && { named: follow(pairs.named) }),
  };
}

/** The same sample with member `order[k]` as member k. */
export async function reorderSample(sample: Sample, order: readonly number[]): Promise<Sample> {
  const newIndexOf = invert(order);
  const pick = <Item>(items: readonly Item[]): Item[] => order.map((old) => items[old]!);
  const extras = sample.extras && (await import("../extras/index.js")).reorderExtras(sample.extras, newIndexOf);
  return {
    ...sample,
    members: pick(sample.members),
    identities: pick(sample.identities),
    activeBins: pick(sample.activeBins),
    signs: pick(sample.signs),
    loadings: pick(sample.loadings),
    groups: sample.groups && pick(sample.groups),
    ...reorderTree(sample, order),
    pairs: reorderPairs(sample.pairs, newIndexOf),
    ...(extras && { extras }),
  };
}
