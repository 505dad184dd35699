import { randomStream } from "@cotrade/core-stats";
import { describe, expect, it } from "vitest";
import { toGraphML } from "../src/index.js";
import { communities } from "../src/network/index.js";

const clique = (members) => members.flatMap((a, k) => members.slice(k + 1).map((b) => ({ a, b, weight: 1 })));

describe("communities", () => {
  it("finds planted groups, largest first, and ignores negative links", () => {
    const edges = [
      ...clique([0, 1, 2]),
      ...clique([3, 4, 5, 6]),
      { a: 2, b: 3, weight: 1 },
      { a: 7, b: 0, weight: -9 },
    ];
    const { labels, modularity } = communities(8, edges);
    expect(labels).toEqual([2, 2, 2, 1, 1, 1, 1, 0]);
    expect(modularity).toBeCloseTo(0.9 - 0.35 ** 2 - 0.65 ** 2, 12);
  });

  it("has no modularity without links", () => {
    expect(communities(2, [])).toEqual({ labels: [0, 0], modularity: null });
  });

  it("depends on the seed alone where the answer is ambiguous", () => {
    const ring = Array.from({ length: 40 }, (_, a) => ({ a, b: (a + 1) % 40, weight: 1 }));
    const run = (seed) => String(communities(40, ring, randomStream(seed)).labels);
    const seeds = [1, 2, 3, 4, 5];
    expect(seeds.map(run)).toEqual(seeds.map(run));
    expect(new Set(seeds.map(run)).size).toBeGreaterThan(1);
  });

  it("names a bad edge", () => {
    expect(() => communities(2, [{ a: 0, b: 2, weight: 1 }])).toThrow(/edge 0/);
    expect(() => communities(2, [{ a: 0, b: 1, weight: NaN }])).toThrow(/Edge 0/);
  });
});

describe("toGraphML", () => {
  it("declares typed attributes and leaves nulls out", () => {
    const xml = toGraphML([{ label: "007", group: null }, { label: "B" }], [{ a: 0, b: 1, weight: 0.5 }]);
    expect(xml).toContain('<key id="node0" for="node" attr.name="label" attr.type="string"/>');
    expect(xml).toContain('<key id="edge0" for="edge" attr.name="weight" attr.type="double"/>');
    expect(xml).toContain('<node id="n0"><data key="node0">007</data></node>');
    expect(xml).toContain('<edge source="n0" target="n1"><data key="edge0">0.5</data></edge>');
  });

  it("keeps users' text as text", () => {
    const xml = toGraphML([{ '"><x': "</data>&\u0001", ["__proto__"]: "kept" }], []);
    expect(xml).toContain('attr.name="&#34;&#62;&#60;x"');
    expect(xml).toContain(">&#60;/data&#62;&#38;\uFFFD<");
    expect(xml).toContain(">kept<");
  });
});
