import { inputError, listed, shown } from "../errors.js";
import { cellText, type MappedTable, type Table, type TextRow } from "../files/table.js";
import type { Layout } from "../layout.js";
import { builtinLayouts } from "./builtin.js";
import { fitsPatterns, matchLayout, type Columns, type Match, type Overrides } from "./match.js";

/** A table, and how to read it. */
export interface Source extends MappedTable {
  readonly layoutName: string;
  readonly layout: Layout;
  readonly columns: Columns;
}

/** The nearest that a table came to any layout. */
export interface Mismatch {
  readonly error: Error;
  /** The table has trades in it, by all appearances, so passing it over would lose them. */
  readonly looksLikeTrades: boolean;
}

export type Recogniser = (table: Table) => Source | Mismatch;

/** A user's layouts come first, then those of an exchange, then the plain ones. */
function precedence([name, layout]: [string, Layout]): number {
  return !Object.hasOwn(builtinLayouts, name) ? 0 : layout.market ? 1 : 2;
}

/** A damaged row's cells may have shifted, so it is excluded only if none of them is a value that the filter wants. */
function excluder({ filter = {} }: Layout, columns: Columns): (row: TextRow) => boolean {
  const same = (a: string, b: string): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();
  return ({ cells }) =>
    Object.values(filter).some(
      (values, place) =>
        cells.length > columns[`filter${place}`]!.index + 1 &&
        !cells.some((cell) => values.some((value) => same(String(cell), value))),
    );
}

/** Of the layouts that fit, the first; but the plain shapes overlap, and among them the contents decide. */
function likeliest(fitting: readonly Source[], overrides: Overrides): Source | undefined {
  const [first] = fitting;
  if (!first || precedence([first.layoutName, first.layout]) < 2) return first;
  const [fills, orders] = ["fills", "orders"].map((shape) => fitting.find(({ layout }) => layout.shape === shape));
  // Orders with a price and a size look just like fills, so only the file's name can tell.
  if (orders && fills && !fills.columns.trade_id && /(^|[\\/])orders?[^\\/]*$/i.test(first.table.name)) return orders;
  // Fills may carry a running net; a side and a price say what a row is.
  const priced = fills?.columns.side && fills.columns.price && !("net" in overrides);
  return first.layout.shape === "flows" && priced ? fills : first;
}

const DATE_OR_TIME = /^\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|^\d\d?:\d\d/;

/** Returns a function that finds a table's header and layout. With one layout on offer, its patterns are waived. */
export function recogniser(layouts: Readonly<Record<string, Layout>>, overrides: Overrides = {}): Recogniser {
  const candidates = Object.entries(layouts).sort((a, b) => precedence(a) - precedence(b));
  const forced = candidates.length === 1;
  const known = new Map<string, Match[]>();

  function matchesOf(row: TextRow): Match[] {
    const headers = row.cells.map(cellText);
    const key = JSON.stringify(headers);
    if (!known.has(key)) {
      known.set(
        key,
        candidates.map(([, layout]) => matchLayout(layout, headers, overrides)),
      );
    }
    return known.get(key)!;
  }

  function sourceAt(table: Table, at: number): Source | undefined {
    const row = table.head[at]!;
    const matches = matchesOf(row);
    const fitting = candidates.flatMap(([layoutName, layout], index): Source[] => {
      const { columns, missing } = matches[index]!;
      const header = layout.width ? undefined : row;
      if (missing.length > 0 || (layout.width && layout.width !== row.cells.length)) return [];
      const sample = table.head.slice(header ? at + 1 : at);
      const alike = sample.filter(({ cells }) => cells.length >= row.cells.length - 1);
      if (!forced && !fitsPatterns(layout, columns, alike)) return [];
      // Without a header, the first row of the right width is data, unless it is a header after all.
      if (!header && !row.cells.some((cell) => /^\d/.test(cellText(cell)))) return [];
      const firstLine = row.line + (header ? 1 : 0);
      return [
        {
          table,
          layoutName,
          layout,
          columns,
          header,
          firstLine,
          width: row.cells.length,
          sample,
          excludes: excluder(layout, columns),
        },
      ];
    });
    return likeliest(fitting, overrides);
  }

  function mismatch(table: Table): Mismatch {
    const attempts = table.head.flatMap((row) =>
      matchesOf(row).flatMap((match, index) => {
        const [name, layout] = candidates[index]!;
        const found = Object.keys(match.columns).length;
        const relevant = forced || (!layout.width && !layout.patterns);
        return relevant ? [{ row, name, layout, found, score: found - match.missing.length, ...match }] : [];
      }),
    );
    const best = attempts.filter(({ found }) => found > 0).sort((a, b) => b.score - a.score)[0];
    const widest = table.head.reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
    const seen = (row: TextRow): string =>
      listed(
        row.cells.map((cell) => shown(cellText(cell))),
        30,
      );
    const mapped = (...slots: (keyof Columns)[]): boolean =>
      attempts.some(({ row, columns }) => row === best?.row && slots.some((slot) => slot in columns));
    const headerless = widest.cells.length >= 4 && widest.cells.some((cell) => DATE_OR_TIME.test(cellText(cell)));
    const looksLikeTrades =
      (mapped("member", "buyer", "seller") && mapped("price", "quantity", "value", "net", "bought")) ||
      (mapped("member") && mapped("side") && mapped("time", "date")) ||
      (mapped("buyer") && mapped("seller")) ||
      (mapped("time", "date") && mapped("price") && mapped("quantity")) ||
      headerless;

    let message = `${table.name} fits no known layout. Line ${widest.line} holds ${seen(widest)}. Name the columns with --column FIELD=HEADER, or describe the file as a layout and choose it with --layout.`;
    if (best?.layout.width) {
      message = `${table.name} does not fit the layout ${best.name}, whose rows have ${best.layout.width} fields. Line ${widest.line} has ${widest.cells.length}. Choose another with --layout.`;
    } else if (best && best.missing.length > 0 && (forced || best.found > 1)) {
      message = `${table.name} has no column for ${best.missing.join(", nor for ")}, which the layout ${best.name} needs. Its headers are ${seen(best.row)}. Name the column with --column ${best.wanted ?? "FIELD"}=HEADER, or choose another layout with --layout.`;
    }
    return { error: inputError(message), looksLikeTrades };
  }

  return (table) => {
    for (const at of table.head.keys()) {
      const source = sourceAt(table, at);
      if (source) return source;
    }
    return mismatch(table);
  };
}
