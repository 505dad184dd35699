// A small seeded version of docs/error-rates.md.
import { describe, expect, it } from "vitest";
import { scenarios } from "../bench/error-rates/scenarios.js";
import { acrossMonths, eigenvalueAlone, oneMonth, rates } from "../bench/error-rates/trials.js";

/** A limit on a rate, plus two standard errors of measuring it on so few markets. */
const within = (limit, markets) => limit + 2 * Math.sqrt((limit * (1 - limit)) / markets);

async function expectQuiet(trial, name, markets, tests) {
  const found = await rates(trial, scenarios[name], "default", markets);
  for (const test of tests) {
    expect(found[test], test).toBeLessThanOrEqual(within(test === "eigenvalue" ? 0.05 : 0.07, markets));
  }
}

describe("the default tests raise few false alarms", () => {
  it.each(["hurst75", "habits", "closed5", "closedSteep"])("in one month of %s", (name) =>
    expectQuiet(oneMonth, name, 40, ["eigenvalue", "named pairs", "price", "lead-lag"]),
  );

  it("where members move together and have memory, but nobody leads", () =>
    expectQuiet(oneMonth, "together", 40, ["price", "lead-lag"]));

  it.each(["habits", "fleeting", "closed5", "closedSteep"])("across months of %s", (name) =>
    expectQuiet(acrossMonths, name, 40, ["persistence", "minority"]),
  );
});

describe("the default tests find what was planted", () => {
  it("groups at 1.2 times the edge", async () => {
    const { eigenvalue } = await rates(eigenvalueAlone, scenarios.weak, "default", 100);
    expect(eigenvalue).toBeGreaterThanOrEqual(1 - within(0.1, 100));
  });

  it("a price that moves with a group, and a follower", async () => {
    const found = await rates(oneMonth, scenarios.onBook, "default", 20);
    for (const test of ["eigenvalue", "price", "lead-lag"]) expect(found[test], test).toBeGreaterThanOrEqual(0.9);
  });

  it("groups that last", async () => {
    expect((await rates(acrossMonths, scenarios.lasting, "default", 20)).persistence).toBeGreaterThanOrEqual(0.9);
  });
});

describe("the paper's tests are fooled", () => {
  it("by memory", async () => {
    expect((await rates(eigenvalueAlone, scenarios.memory04, "paper", 20)).eigenvalue).toBeGreaterThan(0.5);
  });

  it("by buys equalling sells", async () => {
    expect((await rates(eigenvalueAlone, scenarios.closed5, "paper", 20)).eigenvalue).toBeGreaterThan(0.5);
    expect((await rates(acrossMonths, scenarios.closed5, "paper", 20)).minority).toBeGreaterThan(0.5);
  });
});
