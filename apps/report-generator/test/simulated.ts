import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { simulateMarket } from "@cotrade/market-sim";
import { analyze } from "@cotrade/study";

export const SCRIPT_NAME = "</script><img src=x>";
export const LATEX_NAME = "a_b & c";

const HOSTILE = { M001: SCRIPT_NAME, M002: LATEX_NAME, M003: "__proto__" };
const SMALL = { members: 24, months: 4, strength: 0.8, fills: 1 };

/** Runs `use` on the files of a small synthetic market, in which three members have hostile codes. */
export async function withMarket(market, use) {
  const folder = await mkdtemp(join(tmpdir(), "cotrade-report-"));
  try {
    for (const file of simulateMarket({ ...SMALL, ...market }).files) {
      const text = [...file.chunks()].join("").replace(/M00[123]/g, (code) => HOSTILE[code]);
      await writeFile(join(folder, file.name), text);
    }
    return await use(join(folder, "trades.csv"));
  } finally {
    await rm(folder, { recursive: true });
  }
}

export const QUICK = { replicates: 199, workers: 1, synthetic: true, minorityPeriods: 2 };

/** The results of the ordinary analysis of such a market. */
export function simulatedResults(market = {}, options = {}) {
  return withMarket(market, (trades) => analyze(trades, { ...QUICK, ...options }));
}
