// After a build: npx jiti bench/error-rates.ts [TABLE...] [--nepse FOLDER]
// Measures the tables of docs/error-rates.md and writes each between its markers there.
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { realStrangers } from "./error-rates/scenarios.js";
import { measure, rateTables, realTable } from "./error-rates/tables.js";

const PAGE = fileURLToPath(new URL("../docs/error-rates.md", import.meta.url));

const { values, positionals } = parseArgs({ options: { nepse: { type: "string" } }, allowPositionals: true });
const tables = new Map(Object.entries(rateTables));
if (values.nepse !== undefined) tables.set("real", realTable(await realStrangers(values.nepse)));
const chosen = positionals.length > 0 ? positionals : [...tables.keys()];
const unknown = chosen.find((name) => !tables.has(name));
if (unknown) throw new Error(`There is no table "${unknown}". Choose from: ${[...tables.keys()].join(", ")}.`);

for (const name of chosen) {
  const started = process.cpuUsage();
  const table = await measure(tables.get(name)!);
  const { user, system } = process.cpuUsage(started);
  console.log(`${name}, ${Math.round((user + system) / 1e6)} s of CPU\n${table}\n`);
  const place = new RegExp(`(<!-- ${name} -->)[^]*?(<!-- end -->)`);
  const page = (await readFile(PAGE, "utf8")).replace(place, `$1\n\n${table}\n\n$2`);
  await writeFile(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}
