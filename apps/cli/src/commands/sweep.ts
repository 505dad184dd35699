import { join } from "node:path";
import { csvChunks, renderSweep, sweepTable } from "@cotrade/report-generator";
import { setUpSweep, sweepWith, type Sweep, type SweptSample } from "@cotrade/study";
import { DEFAULT_OUT, type Invocation } from "../command.js";
import { checkWritable, replaceFiles } from "../output/replace.js";
import { runOptionsOf } from "../progress.js";
import { columns, print, printJson, showStatus } from "../terminal.js";

const VERDICTS: Readonly<Record<SweptSample["verdict"], string>> = {
  always: "significant under every variant that analysed them",
  sometimes: "significant under some",
  never: "significant under none",
  skipped: "too small under all",
};

function summarise({ samples, variants, synthetic }: Sweep): string[] {
  const counts = Object.entries(VERDICTS).map(([verdict, text]) => [
    samples.filter((sample) => sample.verdict === verdict).length,
    text,
  ]);
  return [
    `${samples.length} ${synthetic ? "synthetic " : ""}samples under ${variants.length} variants of the settings:`,
    ...columns(counts),
  ];
}

export async function run(invocation: Invocation): Promise<void> {
  const setup = await setUpSweep(runOptionsOf(invocation));
  const { out = DEFAULT_OUT, json } = setup.settings;
  checkWritable(out);
  const sweep = await sweepWith(invocation.files, setup);
  const files = [
    { name: "sweep.html", content: renderSweep(sweep) },
    { name: "sweep.csv", content: csvChunks(sweepTable(sweep)) },
  ];
  await replaceFiles(out, files, [], invocation.signal);
  showStatus("");
  if (json) printJson(sweep);
  else print([...summarise(sweep), "", `Open ${join(out, "sweep.html")}. The table is ${join(out, "sweep.csv")}.`]);
}
