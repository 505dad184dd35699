import { forceLink, forceManyBody, forceSimulation } from "d3-force";

/** A place in a drawing. */
export interface Position {
  x: number;
  y: number;
}

const STEP = 30;
// Members times ticks: a large tree keeps its first, radial layout rather than stall the page.
const EFFORT = 14_000;

/** Gives each branch a wedge as wide as its share of the members, so that no edges cross. */
function radialLayout(a: readonly number[], b: readonly number[]): Position[] {
  const neighbours = Array.from({ length: a.length + 1 }, (): number[] => []);
  a.forEach((from, k) => {
    neighbours[from]!.push(b[k]!);
    neighbours[b[k]!]!.push(from);
  });
  const root = neighbours.reduce((best, list, node) => (list.length > neighbours[best]!.length ? node : best), 0);
  const parents = new Map([[root, root]]);
  for (const node of parents.keys())
    for (const next of neighbours[node]!) if (!parents.has(next)) parents.set(next, node);
  const descendants = [...parents].slice(1);
  const sizes = neighbours.map(() => 1);
  for (const [node, parent] of descendants.toReversed()) sizes[parent]! += sizes[node]!;

  const positions = neighbours.map(() => ({ x: 0, y: 0 }));
  const wedgeStarts = neighbours.map(() => 0);
  for (const [node, parent] of descendants) {
    wedgeStarts[node] = wedgeStarts[parent]!;
    wedgeStarts[parent]! += sizes[node]!;
    const angle = (2 * Math.PI * (wedgeStarts[node] + sizes[node]! / 2)) / a.length;
    positions[node] = {
      x: positions[parent]!.x + STEP * Math.cos(angle),
      y: positions[parent]!.y + STEP * Math.sin(angle),
    };
  }
  return positions;
}

/** Places the nodes of a tree with edges from `a[k]` to `b[k]`, the same way every time. */
export function treeLayout(a: readonly number[], b: readonly number[]): Position[] {
  const positions = radialLayout(a, b);
  forceSimulation(positions)
    .stop()
    .force(
      "edges",
      forceLink(a.map((source, k) => ({ source, target: b[k]! })))
        .distance(STEP)
        .strength(1),
    )
    .force(
      "room",
      forceManyBody()
        .strength(-40)
        .distanceMax(4 * STEP),
    )
    .tick(Math.min(150, Math.floor(EFFORT / positions.length)));
  return positions;
}
