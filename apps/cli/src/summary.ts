import { join } from "node:path";
import { findings } from "@cotrade/report-generator";
import type { Results, Setup } from "@cotrade/study";
import { DEFAULT_OUT } from "./command.js";
import { REPORT_FILE, resultsJson, writeResults } from "./output/results.js";
import { paragraph, print, showStatus } from "./terminal.js";

/** Writes a run's output, and then tells the user what it found. */
export async function deliver(results: Results, { settings, signal }: Setup): Promise<void> {
  const out = settings.out ?? DEFAULT_OUT;
  showStatus("Writing the report");
  await writeResults(results, out, signal);
  showStatus("");
  if (settings.json) {
    for (const piece of resultsJson(results)) process.stdout.write(piece);
    return;
  }
  const sections = findings(results).flatMap(({ title, sentences }) => [title, ...sentences.map(paragraph), ""]);
  print([...sections, `Open ${join(out, REPORT_FILE)}. The tables are in ${join(out, "tables")}.`]);
}
