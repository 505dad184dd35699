import fc from "fast-check";

/** Condensed distances of 1 to `most` members that take only `levels` values. */
export const tiedDistances = (most, levels) =>
  fc.integer({ min: 1, max: most }).chain((size) => {
    const length = (size * (size - 1)) / 2;
    return fc.array(fc.nat(levels - 1), { minLength: length, maxLength: length });
  });

export function squareOf(pairs) {
  const size = Math.round((1 + Math.sqrt(1 + 8 * pairs.length)) / 2);
  const square = Array.from({ length: size }, () => new Array(size).fill(0));
  for (let i = 0, k = 0; i < size; i++) for (let j = i + 1; j < size; j++) square[i][j] = square[j][i] = pairs[k++];
  return square;
}

/** The definition: search all pairs, in the order of their first members, for the closest. */
export function naiveLinkageArray(pairs, update) {
  const d = squareOf(pairs);
  let clusters = d.map((_, first) => ({ first, node: first, size: 1 }));
  const merges = [];
  while (clusters.length > 1) {
    const candidates = clusters.flatMap((a, place) => clusters.slice(place + 1).map((b) => [a, b]));
    const between = ([a, b]) => d[a.first][b.first];
    const [a, b] = candidates.reduce((best, pair) => (between(pair) < between(best) ? pair : best));
    const ab = between([a, b]);
    merges.push([Math.min(a.node, b.node), Math.max(a.node, b.node), ab, a.size + b.size]);
    clusters = clusters.filter((c) => c !== b);
    for (const c of clusters.filter((other) => other !== a)) {
      d[a.first][c.first] = d[c.first][a.first] = update(between([a, c]), between([b, c]), ab, a.size, b.size, c.size);
    }
    Object.assign(a, { node: d.length + merges.length - 1, size: a.size + b.size });
  }
  return merges;
}

/** Every order in which the tree can be drawn. */
export function allOrders(tree, node = 2 * tree.left.length) {
  const merge = node - tree.left.length - 1;
  if (merge < 0) return [[node]];
  const rights = allOrders(tree, tree.right[merge]);
  return allOrders(tree, tree.left[merge]).flatMap((a) => rights.flatMap((b) => [a.concat(b), b.concat(a)]));
}
