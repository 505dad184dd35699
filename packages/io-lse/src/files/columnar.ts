import { statSync } from "node:fs";
import { inputError } from "../errors.js";
import { literal, literals, pathList } from "../sql.js";
import type { Workspace } from "../workspace.js";
import { HEAD_ROWS, type Table } from "./table.js";

/** JSON that wraps its rows in an object is parsed as one value. */
const LARGEST_JSON_VALUE = 1 << 27;
const DEEPEST_WRAPPING = 3;
const MOST_JSON_KEYS = 500;

/** Folders such as `instrument=VOD` count as columns. */
export function parquetScan(paths: readonly string[]): string {
  return `read_parquet(${pathList(paths)}, hive_types_autocast = false, binary_as_string = true)`;
}

/** Opens a Parquet file. A row's "line" is its place in the file, from 1. */
export async function parquetTable(
  path: string,
  name: string,
  incidental: boolean,
  workspace: Workspace,
): Promise<Table> {
  const scan = parquetScan([path]);
  const columns = await workspace.query<{ column_name: string; column_type: string }>(`DESCRIBE FROM ${scan}`);
  const cells = columns.map((_, index) => `coalesce(#${index + 1}::VARCHAR, '')`);
  const rows = await workspace.query<{ cells: string[] }>(
    `SELECT [${cells.join(", ")}] AS cells FROM ${scan} LIMIT ${HEAD_ROWS}`,
  );
  const head = [{ cells: columns.map((column) => column.column_name) }, ...rows].map(({ cells }, line) => ({
    line,
    cells,
  }));
  return {
    name,
    head,
    incidental,
    body: { kind: "parquet", path, types: columns.map((column) => column.column_type) },
  };
}

/** A key as a step of a JSON pointer. */
const step = (key: string): string => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;

/** The pointers to the lists of objects in a value of which `outline` is the structure. */
function listsIn(outline: unknown, depth = 0): string[] {
  if (Array.isArray(outline)) return typeof outline[0] === "object" && !Array.isArray(outline[0]) ? [""] : [];
  if (typeof outline !== "object" || outline === null || depth === DEEPEST_WRAPPING) return [];
  return Object.entries(outline).flatMap(([key, value]) => listsIn(value, depth + 1).map((rest) => step(key) + rest));
}

/** Copies the objects that a query selects as `json` to Parquet, as text, so that numbers keep their digits. */
async function objectTable(objects: string, name: string, incidental: boolean, workspace: Workspace): Promise<Table[]> {
  const found = await workspace.query<{ key: string | null }>(
    `SELECT DISTINCT unnest(CASE WHEN json_type(json) = 'OBJECT' THEN json_keys(json) ELSE [NULL] END) AS key
     FROM (${objects}) ORDER BY key LIMIT ${MOST_JSON_KEYS + 1}`,
  );
  const keys = found.flatMap(({ key }) => (key ? [key] : []));
  if (keys.length === 0 || keys.length > MOST_JSON_KEYS) {
    if (incidental || found.length === 0) return [];
    throw inputError(`${name} holds no table. JSON must be a list of objects, or one object per line.`);
  }
  const copy = workspace.scratchPath();
  const cells = `SELECT json_extract_string(json, [${literals(keys.map(step))}]) AS cells FROM (${objects})`;
  await workspace.query(
    `COPY (SELECT ${keys.map((_, index) => `cells[${index + 1}] AS c${index}`).join(", ")} FROM (${cells}))
     TO ${literal(copy)} (FORMAT parquet)`,
  );
  const table = await parquetTable(copy, name, incidental, workspace);
  return [{ ...table, head: [{ line: 0, cells: keys }, ...table.head.slice(1)] }];
}

/** Opens JSON Lines or a list of objects. Of a lone object, each list inside is a table too, like a workbook's sheets. */
export async function jsonTables(
  path: string,
  name: string,
  incidental: boolean,
  workspace: Workspace,
): Promise<Table[]> {
  const largest = Math.min(LARGEST_JSON_VALUE, Math.max(statSync(path).size + 1, 1 << 24));
  const objects = `SELECT json FROM read_json_objects(${pathList([path])}, format = 'auto', compression = 'uncompressed',
    hive_partitioning = false, maximum_object_size = ${largest})`;
  const first = await workspace.query<{ outline: string }>(
    `SELECT json_structure(json)::VARCHAR AS outline FROM (${objects} LIMIT 2)`,
  );
  const pointers = first.length === 1 ? listsIn(JSON.parse(first[0]!.outline)) : [];
  if (pointers.length > MOST_JSON_KEYS)
    throw inputError(`${name} holds more than ${MOST_JSON_KEYS} lists. Join them into one.`);
  const tables: Table[] = [];
  for (const pointer of pointers) {
    const inner = `SELECT unnest(json_extract(json, ${literal(pointer)})::JSON[]) AS json FROM (${objects})`;
    tables.push(...(await objectTable(inner, `${name}#${pointer}`, true, workspace)));
  }
  return [...tables, ...(await objectTable(objects, name, incidental || tables.length > 0, workspace))];
}
