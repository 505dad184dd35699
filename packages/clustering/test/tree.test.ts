import { signCorrelations } from "@cotrade/core-stats";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import parity from "../../../test/fixtures/parity.json";
import {
  branches,
  cluster,
  copheneticCorrelation,
  cutByCount,
  cutByHeight,
  dendrogramLayout,
  distanceMatrix,
  leafOrder,
  linkages,
  optimalLeafOrder,
  rootSplit,
  toLinkageArray,
  toNewick,
} from "../src/index.js";
import { allOrders, squareOf, tiedDistances } from "./naive.js";

// ((0, 3), (2, (1, 4)))
const small = { left: [1, 0, 2, 6], right: [4, 3, 5, 7], height: [1, 2, 3, 5] };
const anyLinkage = fc.constantFrom(...Object.keys(linkages));

describe("cuts", () => {
  it("number the groups by their first members", () => {
    expect(cutByCount(small, 3)).toEqual([0, 1, 2, 0, 1]);
    expect(cutByHeight(small, 2)).toEqual([0, 1, 2, 0, 1]);
    expect(cutByHeight(small, 1.99)).toEqual([0, 1, 2, 3, 1]);
  });

  it("give exactly k groups and lose nobody, with ties, duplicates and inversions", () => {
    const property = fc.property(tiedDistances(15, 3), anyLinkage, (pairs, linkage) => {
      const tree = cluster(pairs, linkage);
      const leaves = tree.height.length + 1;
      for (let k = 1; k <= leaves; k++) {
        const labels = cutByCount(tree, k);
        expect(labels).toHaveLength(leaves);
        expect([...new Set(labels)]).toEqual([...Array(k).keys()]);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([0, 6, 1.5])("refuse %s groups of 5 leaves", (count) => {
    expect(() => cutByCount(small, count)).toThrow(/from 1 to 5/);
  });

  it("refuse a height in a tree with an inversion, and say why", () => {
    expect(() => cutByHeight(cluster([1, 1, 1], "centroid"), 0.9)).toThrow(/inversion.*cutByCount/);
  });

  it("call the smaller branch the minority, and neither of two equal ones", () => {
    expect(rootSplit(small)).toEqual({
      height: 5,
      clusters: ["minority", "majority", "majority", "minority", "majority"],
    });
    const smallerRight = { left: [0, 3], right: [1, 2], height: [1, 2] };
    expect(rootSplit(smallerRight).clusters).toEqual(["majority", "majority", "minority"]);
    expect(rootSplit(cluster([1]))).toEqual({ height: 1, clusters: null });
  });

  it("list the top branches from the root down", () => {
    expect(branches(small, 2)).toEqual([[0, 3], [1, 2, 4], [2], [1, 4]]);
  });
});

describe("optimalLeafOrder", () => {
  it("is the shortest of all orders in which the tree can be drawn", () => {
    const property = fc.property(tiedDistances(10, 30), anyLinkage, (pairs, linkage) => {
      const tree = cluster(pairs, linkage);
      const square = squareOf(pairs);
      const lengthOf = (order) => order.slice(1).reduce((sum, leaf, k) => sum + square[order[k]][leaf], 0);
      const order = optimalLeafOrder(tree, pairs);
      const orders = allOrders(tree);
      expect(orders.map(String)).toContain(String(order));
      expect(lengthOf(order)).toBe(Math.min(...orders.map(lengthOf)));
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });

  it("refuses distances of other members", () => {
    expect(() => optimalLeafOrder(small, [1, 2, 3])).toThrow(/5 leaves.*3 members/);
  });
});

describe("copheneticCorrelation", () => {
  it("agrees with SciPy", () => {
    const distances = distanceMatrix(signCorrelations(parity.signs));
    expect(copheneticCorrelation(cluster(distances), distances)).toBeCloseTo(parity.completeCopheneticCorrelation, 10);
  });

  it.each(Object.keys(linkages))("is null where all distances are equal, under %s linkage", (linkage) => {
    const equal = new Array(45).fill(0.1);
    expect(copheneticCorrelation(cluster(equal, linkage), equal)).toBeNull();
  });
});

describe("drawing and export", () => {
  it("places each merge midway between its branches", () => {
    expect(leafOrder(small)).toEqual([0, 3, 2, 1, 4]);
    const { x, y } = dendrogramLayout(small, [4, 1, 2, 0, 3]);
    expect([...x]).toEqual([3, 1, 2, 4, 0, 0.5, 3.5, 1.25, 2.375]);
    expect([...y]).toEqual([0, 0, 0, 0, 0, 1, 2, 3, 5]);
    expect(() => dendrogramLayout(small, [0, 1, 2, 3, 3])).toThrow(/each leaf/);
  });

  it("writes Newick in which labels stay text", () => {
    expect(toNewick(small, ["A", "b_c", "it's", "(x:1);", ""])).toBe(
      "((A:2,'(x:1);':2):3,('it''s':3,('b_c':1,'':1):2):2);",
    );
  });

  it("refuses a tree that joins a node twice or too early", () => {
    expect(() => leafOrder({ left: [0, 0], right: [1, 2], height: [1, 2] })).toThrow(/Merge 1 joins node 0/);
    expect(() => leafOrder({ left: [0, 1], right: [3, 2], height: [1, 2] })).toThrow(/Merge 0 joins node 3/);
  });

  it("handles a chain of 20,000 leaves", () => {
    const leaves = 20_000;
    const height = Array.from({ length: leaves - 1 }, (_, k) => k + 1);
    const chain = { left: height, right: height.map((_, k) => (k ? leaves + k - 1 : 0)), height };
    expect(new Set(cutByCount(chain, 7)).size).toBe(7);
    expect(new Set(cutByHeight(chain, 100)).size).toBe(leaves - 100);
    expect(leafOrder(chain).at(-1)).toBe(0);
    expect(dendrogramLayout(chain).y.at(-1)).toBe(leaves - 1);
    expect(toLinkageArray(chain).at(-1)[3]).toBe(leaves);
    expect(toNewick(chain).split(",")).toHaveLength(leaves);
    expect(rootSplit(chain).clusters.indexOf("minority")).toBe(leaves - 1);
  });
});
