import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { Workspace } from "../workspace.js";
import { cellText, type Cell, type Column, type MappedTable, type RowBatches, type TextRow } from "./table.js";

const TOTAL = /^(grand |sub-? ?)?(totals?|sum|summe|gesamt)\b/i;
export const NUMBER_FIELDS = ["price", "quantity", "value", "net", "bought", "sold"] as const;

const filledCells = ({ cells }: TextRow): string[] => cells.map(cellText).filter((text) => text !== "");

/** What is wrong with a row's shape, if anything. Empty cells at the end do not count. */
function faultOf({ cells, line }: TextRow, { header, width }: MappedTable): string | undefined {
  if (header && line > 0 && line < header.line) return "the row lies above the header";
  if (cells.length === width) return undefined;
  if (cells.length === 0) return "a quote is not closed";
  const spare = cells.length > width ? cells.slice(width) : header?.cells.slice(cells.length);
  if (spare?.every((cell) => cellText(cell) === "")) return undefined;
  return `the row has ${cells.length} ${cells.length === 1 ? "field" : "fields"} in place of ${width}`;
}

const dateColumn = ({ columns }: MappedTable): Column | undefined =>
  columns.date ?? columns.time ?? columns.trade_id ?? columns.period;

/** Whether a row before the first line of data is the header or a title, and not data that has strayed there. */
function isPreamble(row: TextRow, mapped: MappedTable): boolean {
  const dated = /^\d/.test(cellText(row.cells[dateColumn(mapped)?.index ?? -1]));
  return row.line === mapped.header?.line || !dated || filledCells(row).length < Math.max(3, mapped.width / 2);
}

/** A total, or the header again, as in files joined end to end. */
function isFurniture(row: TextRow, mapped: MappedTable): boolean {
  const { header } = mapped;
  const when = dateColumn(mapped);
  if (when && /\d/.test(String(row.cells[when.index] ?? ""))) return false;
  const bare = (cell: Cell | undefined): string => cellText(cell).replace(/^\uFEFF/, "");
  if (header?.cells.every((cell, index) => bare(cell) === bare(row.cells[index]))) return true;
  return when !== undefined && TOTAL.test(filledCells(row)[0] ?? "");
}

/** A few words, such as "Exported by the desk". They are a trailer if no row of data follows. */
function isRemark(row: TextRow, { width }: MappedTable): boolean {
  // Nearly every row ends here.
  if (row.cells.length === width && row.cells[0] && row.cells[1] && row.cells[2]) return false;
  const filled = filledCells(row);
  const fewest = Math.max(row.cells.length < width ? 1 : 0, Math.min(2, Math.floor((width - 2) / 2)));
  return filled.length > 0 && filled.length <= fewest && /^(\D|\d+ \p{L})/u.test(filled[0]!);
}

/** Whether a row is data of the right shape. */
export function isRegular(row: TextRow, mapped: MappedTable): boolean {
  return !faultOf(row, mapped) && !isFurniture(row, mapped) && !isRemark(row, mapped);
}

export interface TidyCopy {
  /** A regular CSV file: the line, what is wrong with the row's shape, then the mapped columns. */
  readonly path: string;
  /** The lines of totals, trailers and repeated headers. */
  readonly passedOver: readonly number[];
}

function csvCell(cell: Cell | undefined, isNumber: boolean): string {
  // The exponent shows that the point is a decimal point, whatever the text around it uses.
  if (typeof cell === "number") return isNumber && !Number.isInteger(cell) ? cell.toExponential() : String(cell);
  return cell === undefined ? "" : /[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** Writes a table's rows again in the one form that DuckDB is sure to read whole, each with its line number. */
export async function writeTidyCopy(mapped: MappedTable, rows: RowBatches, workspace: Workspace): Promise<TidyCopy> {
  const columns = Object.entries(mapped.columns).map(([field, { index }]) => ({
    index,
    isNumber: NUMBER_FIELDS.some((name) => name === field),
  }));
  const passedOver: number[] = [];
  const lineOf = (row: TextRow): string => {
    const fault = faultOf(row, mapped);
    let text = `${row.line},${fault && !mapped.excludes?.(row) ? fault : ""}`;
    for (const { index, isNumber } of columns) text += `,${fault ? "" : csvCell(row.cells[index], isNumber)}`;
    return `${text}\n`;
  };

  async function* texts(): AsyncGenerator<string> {
    const remarks: TextRow[] = [];
    for await (const batch of rows()) {
      let text = "";
      for (const row of batch) {
        if (row.line < mapped.firstLine && isPreamble(row, mapped)) continue;
        if (isFurniture(row, mapped)) passedOver.push(row.line);
        else if (isRemark(row, mapped)) remarks.push(row);
        else {
          while (remarks.length > 0) text += lineOf(remarks.pop()!);
          text += lineOf(row);
        }
      }
      yield text;
    }
    for (const { line } of remarks) passedOver.push(line);
  }

  const path = workspace.scratchPath();
  await pipeline(texts, createWriteStream(path, { highWaterMark: 1 << 20 }), { signal: workspace.signal });
  return { path, passedOver };
}
