import { inputError } from "../errors.js";
import { literal, pathList } from "../sql.js";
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
    `SELECT [${cells.join(", ")}] AS cells FROM ${scan} WHERE file_row_number < ${HEAD_ROWS} ORDER BY file_row_number`,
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

/** The pointer to the first list of objects in a value of which `structure` is the outline. */
function findRows(structure: unknown, depth = 0): string | undefined {
  if (Array.isArray(structure)) return typeof structure[0] === "object" ? "" : undefined;
  if (typeof structure !== "object" || structure === null || depth === DEEPEST_WRAPPING) return undefined;
  const found = Object.entries(structure).flatMap(([key, value]) => {
    const rest = findRows(value, depth + 1);
    return rest === undefined ? [] : [step(key) + rest];
  });
  // With several lists, none is known to be the table.
  return found.length === 1 ? found[0] : undefined;
}

/** Opens JSON Lines, a list of objects, or an object that wraps one such list. Values keep their digits. */
export async function jsonTables(
  path: string,
  name: string,
  incidental: boolean,
  size: number,
  workspace: Workspace,
): Promise<Table[]> {
  const largest = Math.min(LARGEST_JSON_VALUE, Math.max(size + 1, 1 << 24));
  const read = (limit: number): string =>
    `read_json_objects(${pathList([path])}, format = 'auto', compression = 'uncompressed', hive_partitioning = false, maximum_object_size = ${limit})`;
  let objects = `SELECT json FROM ${read(largest)}`;
  const first = await workspace.query<{ outline: string }>(
    `SELECT json_structure(json)::VARCHAR AS outline FROM (${objects} LIMIT 2)`,
  );
  const pointer = first.length === 1 ? findRows(JSON.parse(first[0]!.outline)) : undefined;
  if (pointer !== undefined)
    objects = `SELECT unnest(json_extract(json, ${literal(pointer)})::JSON[]) AS json FROM (${objects})`;

  const found = await workspace.query<{ key: string | null }>(
    `SELECT DISTINCT unnest(CASE WHEN json_type(json) = 'OBJECT' THEN json_keys(json) ELSE [NULL] END) AS key
     FROM (${objects}) ORDER BY key LIMIT ${MOST_JSON_KEYS + 1}`,
  );
  const keys = found.flatMap(({ key }) => (key ? [key] : []));
  if (keys.length > MOST_JSON_KEYS || (keys.length === 0 && found.length > 0)) {
    if (incidental) return [];
    throw inputError(`${name} holds no table. JSON must be a list of objects, or one object per line.`);
  }
  if (keys.length === 0) return [];

  const copy = workspace.scratchPath();
  const columns = keys.map((_, index) => `cells[${index + 1}] AS c${index}`);
  await workspace.query(
    `SET preserve_insertion_order = true;
     COPY (SELECT ${columns.join(", ")}
           FROM (SELECT json_extract_string(json, [${keys.map((key) => literal(step(key))).join(", ")}]) AS cells FROM (${objects})))
     TO ${literal(copy)} (FORMAT parquet);
     SET preserve_insertion_order = false`,
  );
  const table = await parquetTable(copy, name, incidental, workspace);
  return [{ ...table, head: [{ line: 0, cells: keys }, ...table.head.slice(1)] }];
}
