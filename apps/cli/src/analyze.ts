import { analyzeWith, setUp, type Results, type RunOptions, type Trades } from "@cotrade/study";
import { checkWritable } from "./output/replace.js";
import { writeResults } from "./output/results.js";

/** Runs the whole study on trade files, or on rows in memory. Files are written only if `out` is set. */
export async function analyze(trades: Trades, options: RunOptions = {}): Promise<Results> {
  const setup = await setUp(options);
  const { out } = setup.settings;
  if (out) checkWritable(out);
  const results = await analyzeWith(trades, setup);
  if (out) await writeResults(results, out, setup.signal);
  return results;
}
