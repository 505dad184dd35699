import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { SimulationOptions } from "@cotrade/market-sim";
import { analyzeWith, commandLine, setUp } from "@cotrade/study";
import { DEFAULT_OUT, type Invocation } from "../command.js";
import { checkWritable } from "../output/replace.js";
import { writeSimulation } from "../output/simulation.js";
import { runOptionsOf } from "../progress.js";
import { deliver } from "../summary.js";
import { showStatus } from "../terminal.js";

/** Like the paper's data, with something planted for each extra. */
const DEMO_MARKET: SimulationOptions = {
  instruments: 2,
  illiquid: 1,
  venues: "both",
  months: 32,
  scramble: true,
  resting: 0.97,
  minority: 4,
  followers: 2,
  priceImpact: 0.6,
};

export async function run(invocation: Invocation): Promise<void> {
  const setup = await setUp({ market: "lse", with: "all", ...runOptionsOf(invocation) });
  checkWritable(setup.settings.out ?? DEFAULT_OUT);
  const folder = await mkdtemp(join(tmpdir(), "cotrade-demo-"));
  try {
    showStatus("Simulating a synthetic market");
    await writeSimulation({ ...DEMO_MARKET, seed: setup.method.seed }, folder, invocation.signal);
    const results = await analyzeWith(folder, setup);
    const inputs = results.inputs.map((input) => ({ ...input, name: basename(input.name) }));
    await deliver({ ...results, synthetic: true, inputs, command: commandLine("demo", [], invocation.flags) }, setup);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
