// Lance and Williams (1967), "A general theory of classificatory sorting strategies".

/** The distance from the merger of A and B to C, from the three clusters' distances and sizes. */
export type Update = (ac: number, bc: number, ab: number, sizeA: number, sizeB: number, sizeC: number) => number;

/** A way to measure the distance between clusters. */
export interface Linkage {
  readonly description: string;
  /** A is the one of the merged clusters with the earlier first member. Must give a finite number, 0 or more. */
  readonly update: Update;
}

export type LinkageName = "single" | "complete" | "average" | "weighted" | "ward" | "centroid" | "median";

const single: Update = (ac, bc) => Math.min(ac, bc);
// Math.max branches, and guesses wrong half of the time.
const complete: Update = (ac, bc) => ac * Number(ac >= bc) + bc * Number(ac < bc);
const weighted: Update = (ac, bc) => (ac + bc) / 2;
// Average and Ward add differences, so that rounding neither parts equal distances nor inverts the tree.
const average: Update = (ac, bc, _ab, a, b) => ac + (bc - ac) * (b / (a + b));
const ward: Update = (ac, bc, ab, a, b, c) =>
  Math.sqrt(ab * ab + ((a + c) * (ac * ac - ab * ab) + (b + c) * (bc * bc - ab * ab)) / (a + b + c));
const centroid: Update = (ac, bc, ab, a, b) =>
  Math.sqrt((a * ac * ac + b * bc * bc - (a * b * ab * ab) / (a + b)) / (a + b));
const median: Update = (ac, bc, ab) => Math.sqrt((ac * ac + bc * bc) / 2 - (ab * ab) / 4);

/** The built-in linkages, defined as in SciPy. */
export const linkages: Readonly<Record<LinkageName, Linkage>> = {
  single: { description: "The distance of the nearest members", update: single },
  complete: { description: "The distance of the furthest members, as in the paper", update: complete },
  average: { description: "The mean distance between members (UPGMA)", update: average },
  weighted: { description: "The mean of the two merged clusters' distances (WPGMA)", update: weighted },
  ward: { description: "The growth in variance within clusters", update: ward },
  centroid: { description: "The distance between centroids (UPGMC); can invert", update: centroid },
  median: { description: "The distance between midpoints (WPGMC); can invert", update: median },
};

/** Calls `update`. Naming the built-ins lets the compiler inline each, however many a program uses. */
export function applyUpdate(
  update: Update,
  ac: number,
  bc: number,
  ab: number,
  a: number,
  b: number,
  c: number,
): number {
  if (update === complete) return complete(ac, bc, ab, a, b, c);
  if (update === average) return average(ac, bc, ab, a, b, c);
  if (update === weighted) return weighted(ac, bc, ab, a, b, c);
  if (update === ward) return ward(ac, bc, ab, a, b, c);
  if (update === centroid) return centroid(ac, bc, ab, a, b, c);
  if (update === median) return median(ac, bc, ab, a, b, c);
  const distance = update(ac, bc, ab, a, b, c);
  return typeof distance === "number" ? distance : NaN;
}
