/** A number is kept as one only where the container says that it is one. */
export type Cell = string | number;

/** A row that is not empty. */
export interface TextRow {
  readonly line: number;
  /** No cells at all: the row's quotes do not close. */
  readonly cells: readonly Cell[];
}

/** How many rows are looked at to find a table's header, layout and spelling. */
export const HEAD_ROWS = 60;

/** Rows that JavaScript can walk, in batches. */
export type RowBatches = () => AsyncIterable<readonly TextRow[]> | Iterable<readonly TextRow[]>;

/** UTF-8 text on disk. */
export interface TextBody {
  readonly kind: "text";
  readonly path: string;
  readonly delimiter: string;
  readonly lastRow: TextRow | undefined;
  readonly rows: RowBatches;
}

/** A worksheet, or rows in memory. */
export interface CellBody {
  readonly kind: "cells";
  readonly rows: RowBatches;
}

export interface ParquetBody {
  readonly kind: "parquet";
  readonly path: string;
  readonly types: readonly string[];
}

/** What any container comes down to. */
export interface Table {
  /** The file as the user named it, followed by the entry or sheet. */
  readonly name: string;
  /** The first rows, with the header. Empty for a table without any. */
  readonly head: readonly TextRow[];
  readonly body: TextBody | CellBody | ParquetBody;
  /** It was found in a folder, an archive or a workbook, and so may be no data at all. */
  readonly incidental: boolean;
}

export interface Column {
  readonly index: number;
  readonly header: string;
}

/** A table whose wanted columns have been found. */
export interface MappedTable {
  readonly table: Table;
  readonly columns: Readonly<Record<string, Column>>;
  readonly header: TextRow | undefined;
  /** The line after the header, or of the first row where there is none. */
  readonly firstLine: number;
  readonly width: number;
  /** Whether a row, even a damaged one, is plainly none of those wanted. */
  readonly excludes?: (row: TextRow) => boolean;
  /** The first rows below the header. */
  readonly sample: readonly TextRow[];
}

export function cellText(cell: Cell | undefined): string {
  return String(cell ?? "").trim();
}

export function isBlank(cells: readonly Cell[]): boolean {
  return cells.length > 0 && cells.every((cell) => cellText(cell) === "");
}
