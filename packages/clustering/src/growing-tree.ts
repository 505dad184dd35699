/** A tree while it is being built. A cluster goes by its first member. */
export interface GrowingTree {
  readonly tree: { readonly left: Int32Array; readonly right: Int32Array; readonly height: Float64Array };
  /** Each cluster's node. */
  readonly nodes: Int32Array;
  merges: number;
}

export function startTree(size: number): GrowingTree {
  return {
    tree: { left: new Int32Array(size - 1), right: new Int32Array(size - 1), height: new Float64Array(size - 1) },
    nodes: new Int32Array(size).map((_, leaf) => leaf),
    merges: 0,
  };
}

/** Records that cluster `b` joins the earlier cluster `a`. */
export function addMerge(growing: GrowingTree, a: number, b: number, height: number): void {
  const { tree, nodes } = growing;
  const step = growing.merges++;
  tree.left[step] = Math.min(nodes[a]!, nodes[b]!);
  tree.right[step] = Math.max(nodes[a]!, nodes[b]!);
  tree.height[step] = height;
  nodes[a] = nodes.length + step;
}
