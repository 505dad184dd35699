import { createReadStream } from "node:fs";
import { inputError } from "../errors.js";
import type { Row } from "../types.js";
import { HEAD_ROWS, isBlank, type Cell, type Table, type TextRow } from "./table.js";

const BATCH_ROWS = 10_000;

/** A table whose row `index` is produced on demand, with the line number `firstLine + index`. */
function cellTable(
  about: Pick<Table, "name" | "incidental">,
  count: number,
  firstLine: number,
  cellsAt: (index: number) => Cell[],
): Table {
  function* rows(batchRows = BATCH_ROWS): Generator<TextRow[]> {
    let batch: TextRow[] = [];
    for (let index = 0; index < count; index++) {
      const cells = cellsAt(index);
      if (cells.length > 0 && !isBlank(cells)) batch.push({ line: firstLine + index, cells });
      if (batch.length < batchRows) continue;
      yield batch;
      batch = [];
    }
    yield batch;
  }
  const [head = []] = rows(HEAD_ROWS);
  return { ...about, head, body: { kind: "cells", rows } };
}

function toCell(value: unknown, dateText: (date: Date) => string): Cell {
  if (typeof value === "string" || typeof value === "number") return value;
  if (typeof value === "bigint" || typeof value === "boolean") return String(value);
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "Invalid Date" : dateText(value);
  // Decimal classes print themselves.
  return (value as { toString(): string } | null | undefined)?.toString() ?? "";
}

/** Rows in memory. Their "line" is their place in the list, from 1; a `Date` is an instant. */
export function memoryTable(rows: readonly Row[]): Table {
  const keys = new Set<string>();
  rows.forEach((row: unknown, index) => {
    if (typeof row !== "object" || row === null || Array.isArray(row)) {
      throw inputError(`rows[${index}] is no object. Each row maps column names to values.`);
    }
    for (const key in row) keys.add(key);
  });
  const headers = [...keys];
  return cellTable({ name: "rows", incidental: false }, rows.length + 1, 0, (index) =>
    index === 0 ? headers : headers.map((key) => toCell(rows[index - 1]![key], (date) => date.toISOString())),
  );
}

/** A spreadsheet's dates carry no zone, and its bare times fall on a day in 1899. */
function sheetDateText(date: Date): string {
  // Serial numbers are cut off, not rounded, so a whole second can arrive 1 ms early.
  const text = new Date(date.getTime() + (date.getUTCMilliseconds() === 999 ? 1 : 0)).toISOString();
  return text.slice(date.getUTCFullYear() < 1905 ? 11 : 0, -1);
}

/** The sheets of an xlsx file. */
export async function workbookTables(path: string, name: string, incidental: boolean): Promise<Table[]> {
  const { default: readWorkbook } = await import("read-excel-file/node");
  // Long ids do not survive as floating-point numbers.
  const parseNumber = (text: string): Cell => (/^\d{16,}$/.test(text) ? text : Number(text));
  const sheets = await readWorkbook(createReadStream(path), { parseNumber });
  return sheets.map(({ sheet, data }) => {
    const about = sheets.length > 1 ? { name: `${name}/${sheet}`, incidental: true } : { name, incidental };
    return cellTable(about, data.length, 1, (index) => data[index]!.map((value) => toCell(value, sheetDateText)));
  });
}
