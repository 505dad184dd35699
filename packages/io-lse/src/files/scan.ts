import { literal, pathList } from "../sql.js";
import type { Workspace } from "../workspace.js";
import { parquetScan } from "./columnar.js";
import type { MappedTable } from "./table.js";
import { isRegular, writeTidyCopy } from "./tidy.js";

/** An eighth of the default: as quick, and each thread holds several. */
const BUFFER_BYTES = 4_000_000;

/** How the database reads one table. */
export interface Scan {
  /** Tables with the same key can be read in one go. */
  readonly key: string;
  readonly path: string;
  readonly passedOver: readonly number[];
  /** Selects `file` (an index into `paths`), `line`, `fault` and each mapped column as `raw_FIELD`. */
  sql(paths: readonly string[]): string;
  typeOf(field: string): string;
}

function csvScan(paths: readonly string[], names: readonly string[], delimiter: string, header: boolean): string {
  const columns = names.map((name) => `${name}: 'VARCHAR'`).join(", ");
  // Nothing is sniffed: the sniffer turns 1E3 into 1000, and can drop ragged rows.
  return `read_csv(${pathList(paths)}, auto_detect = false, columns = {${columns}}, header = ${String(header)},
    delim = ${literal(delimiter)}, quote = '"', escape = '"', compression = 'none', hive_partitioning = false,
    buffer_size = ${BUFFER_BYTES})`;
}

/** Whether both ends of a file are as DuckDB needs them. It reports any fault in between. */
function seemsRegular(mapped: MappedTable): boolean {
  const { table, header, firstLine, sample, width } = mapped;
  if (table.body.kind !== "text" || (header?.line ?? firstLine) !== 1) return false;
  const rows = [...sample, ...(table.body.lastRow && sample.length > 0 ? [table.body.lastRow] : [])];
  return rows.every((row) => row.cells.length === width && isRegular(row, mapped));
}

/** Plans a table's scan. Text is read in place, without line numbers, unless it is irregular or they are asked for. */
export async function planScan(mapped: MappedTable, numbered: boolean, workspace: Workspace): Promise<Scan> {
  const { body, head } = mapped.table;
  const columns = Object.entries(mapped.columns);
  const select = (line: string, fault: string, column: (index: number, place: number) => string): string => {
    const raw = columns.map(([field, { index }], place) => `${column(index, place)} AS raw_${field}`);
    return `SELECT file_index::INTEGER AS file, ${line}::BIGINT AS line, ${fault}::VARCHAR AS fault, ${raw.join(", ")} FROM `;
  };
  const plan = (path: string, sql: Scan["sql"], more: Partial<Scan> = {}): Scan => ({
    key: sql([]),
    path,
    passedOver: [],
    sql,
    typeOf: () => "VARCHAR",
    ...more,
  });

  if (body.kind === "parquet") {
    const sql: Scan["sql"] = (paths) =>
      select("(file_row_number + 1)", "NULL", (index) => `#${index + 1}`) + parquetScan(paths);
    const key = JSON.stringify([sql([]), head[0], body.types]);
    return plan(body.path, sql, { key, typeOf: (field) => body.types[mapped.columns[field]!.index]! });
  }
  if (body.kind === "text" && !numbered && seemsRegular(mapped)) {
    const names = Array.from({ length: mapped.width }, (_, index) => `c${index}`);
    return plan(
      body.path,
      (paths) =>
        select("NULL", "NULL", (index) => `c${index}`) +
        csvScan(paths, names, body.delimiter, mapped.header !== undefined),
    );
  }
  const { path, passedOver } = await writeTidyCopy(mapped, body.rows, workspace);
  const names = ["line", "fault", ...columns.map((_, place) => `c${place}`)];
  return plan(path, (paths) => select("line", "fault", (_, place) => `c${place}`) + csvScan(paths, names, ",", false), {
    passedOver,
  });
}
