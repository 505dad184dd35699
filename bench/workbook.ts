import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { market, scratch } from "./inputs.js";
import { cotrade, heading, race, row, withMemory } from "./measure.js";

type WriteWorkbook = (rows: string[][]) => { toFile(path: string): Promise<void> };

/** The same trades from xlsx and from CSV. */
export async function workbook(): Promise<void> {
  // The reader's tests already depend on a writer.
  const fromReader = createRequire(join(import.meta.dirname, "../packages/io-lse/package.json"));
  const { default: write } = fromReader("write-excel-file/node") as { default: WriteWorkbook };
  heading("`inspect` on a workbook", "Rows", "xlsx", "CSV");
  for (const months of [1, 24]) {
    const [csv, xlsx] = [join(market(`--months ${months}`), "trades.csv"), scratch("trades.xlsx")];
    const lines = readFileSync(csv, "utf8").trimEnd().split("\n");
    await write(lines.map((line) => line.split(","))).toFile(xlsx);
    row(String(lines.length - 1), ...race([cotrade("inspect", xlsx), cotrade("inspect", csv)]).map(withMemory));
  }
}
