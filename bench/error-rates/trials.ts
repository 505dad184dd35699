import { rootSplit } from "../../packages/clustering/dist/index.js";
import { formatSigns, signCorrelations } from "../../packages/core-stats/dist/index.js";
import { analyzeSeries } from "../../packages/study/src/across/series.js";
import { analyzeFlows, type ExtraName, type Findings } from "../../packages/study/src/index.js";
import { builtinRegistry, chooseTools } from "../../packages/study/src/plugins/registry.js";
import { firstFactor } from "../../packages/study/src/sample/factor.js";
import { selectSamples } from "../../packages/study/src/sample/select.js";
import { surrogatesOf } from "../../packages/study/src/sample/surrogates.js";
import { distancesOf, treeOf } from "../../packages/study/src/sample/tree.js";
import { testEigenvalues } from "../../packages/study/src/sample/verdict.js";
import { methodOf } from "../../packages/study/src/settings/defaults.js";
import type { Scenario } from "./scenarios.js";

export type Preset = "default" | "paper";

/** Draws one market and says, test by test, whether anything was found in it. */
export type Trial = (scenario: Scenario, seed: number, preset: Preset) => Promise<Record<string, boolean>>;

const DRAWS = 199;
const SERIES_MONTHS = 15;
const SERIES_SURROGATES = 19;
const POOLED_MONTHS = 3;
const RECURRING_MONTHS = 12;

function findingsOf(
  months: number,
  extras: ExtraName[],
  networkTest: "correlation" | "hypergeometric" = "correlation",
) {
  return (scenario: Scenario, seed: number, preset: Preset): Promise<Findings> =>
    analyzeFlows(scenario.draw(seed, months), {
      seed,
      preset,
      with: extras,
      networkTest,
      replicates: DRAWS,
      workers: 1,
    });
}

/** The tests of one sample. The default network's links are the named pairs. */
export const oneMonth: Trial = async (scenario, seed, preset) => {
  const { samples } = await findingsOf(1, ["price", "lead-lag"])(scenario, seed, preset);
  const { significant, namedPairs, members, extras } = samples[0]!;
  const { price, leadLag } = extras!;
  const { pairs, groups } = leadLag!;
  return {
    eigenvalue: significant,
    "named pairs": namedPairs > 0,
    price: [...price!.members.stance, ...price!.groups.map(({ stance }) => stance)].some((own) => own !== "neutral"),
    "lead-lag": scenario.options?.followers
      ? pairs.some(({ leader, follower }) => members[leader] === "M001" && members[follower] === "M002")
      : pairs.length > 0 || groups?.named === true,
  };
};

/** The eigenvalue test alone. */
export const eigenvalueAlone: Trial = async (scenario, seed, preset) => {
  const { samples } = await findingsOf(1, [])(scenario, seed, preset);
  return { eigenvalue: samples[0]!.significant };
};

/** The alternative test of links, and whether a top branch reappears in 95% of the resamples. */
export const linksAndBranches: Trial = async (scenario, seed, preset) => {
  const { samples } = await findingsOf(1, ["network", "support"], "hypergeometric")(scenario, seed, preset);
  const { network, support } = samples[0]!.extras!;
  return {
    "hypergeometric links": network!.links.a.length > 0,
    "branch at 95%": support!.branches.some(({ exact }) => exact >= 0.95),
  };
};

/** Members' stances to the price, pooled over periods. */
export const pooledPrice: Trial = async (scenario, seed, preset) => {
  const { extras } = await findingsOf(POOLED_MONTHS, ["price"])(scenario, seed, preset);
  return { "pooled price": extras!.price!.some(({ stance }) => stance !== "neutral") };
};

/** Pairs that are linked again and again. */
export const recurring: Trial = async (scenario, seed, preset) => {
  const { extras } = await findingsOf(RECURRING_MONTHS, ["network"])(scenario, seed, preset);
  return { "recurring pairs": extras!.recurringPairs!.length > 0 };
};

/** The tests across periods. They use little of a sample, so only that is computed, with few surrogates. */
export const acrossMonths: Trial = (scenario, seed, preset) => {
  const method = methodOf({ seed, preset, permutations: DRAWS, replicates: SERIES_SURROGATES });
  const tools = chooseTools(builtinRegistry(), method);
  const { selected } = selectSamples(scenario.draw(seed, SERIES_MONTHS), method.minActivity);
  const periods = selected.map(({ flows, strategy }) => {
    const correlations = signCorrelations(strategy);
    const factor = firstFactor(strategy, correlations);
    const surrogates = surrogatesOf(flows, strategy, tools.null, method, { pairs: false });
    const { significant } = testEigenvalues({ ...factor, correlations, bins: strategy.columns }, surrogates, method);
    return {
      period: flows.period,
      identities: [...strategy.members],
      activeBins: [...strategy.activeBins],
      signs: formatSigns(strategy),
      eigenvalues: [...factor.eigenvalues],
      groups: significant ? [...factor.groups] : null,
      clusters: rootSplit(treeOf(distancesOf(strategy, correlations, tools.metric), tools.linkage)).clusters,
    };
  });
  const { regression, minority } = analyzeSeries({ instrument: "", venue: "", periods }, method);
  const flagged = minority?.members.filter((test) => test.flagged) ?? [];
  return Promise.resolve({
    persistence: regression?.significant === true,
    minority: scenario.options?.minority ? flagged.some(({ member }) => member === "M001") : flagged.length > 0,
  });
};

/** The share of markets in which each test finds something. Market k has the seed k. */
export async function rates(
  trial: Trial,
  scenario: Scenario,
  preset: Preset,
  markets: number,
): Promise<Record<string, number>> {
  const found: Record<string, number> = {};
  for (let seed = 1; seed <= markets; seed++) {
    for (const [test, finds] of Object.entries(await trial(scenario, seed, preset))) {
      found[test] = (found[test] ?? 0) + Number(finds);
    }
  }
  return Object.fromEntries(Object.entries(found).map(([test, count]) => [test, count / markets]));
}
