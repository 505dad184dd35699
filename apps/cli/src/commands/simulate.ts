import type { Invocation } from "../command.js";
import { writeSimulation } from "../output/simulation.js";
import { print, showStatus } from "../terminal.js";

export async function run({ flags, signal }: Invocation): Promise<void> {
  const { out = "synthetic-market", ...options } = flags as { out?: string };
  showStatus("Simulating a synthetic market");
  const names = await writeSimulation(options, out, signal);
  showStatus("");
  const market = flags.scramble ? "--market lse" : "--market lse --identity stable";
  print([
    `Wrote a synthetic market to ${out}: ${names.join(", ")}. What was planted is in truth.json.`,
    `Analyse it with: cotrade analyze ${out} ${market}`,
  ]);
}
