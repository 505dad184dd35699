import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { usePages } from "./pager.js";

/** A column of a table. One that has a `value` can be sorted by it. */
export interface Column<Item> {
  readonly label: string;
  readonly cell: (item: Item) => ComponentChildren;
  readonly value?: (item: Item) => number;
  readonly numeric?: boolean;
}

/** A sortable column of numbers. */
export function numberColumn<Item>(
  label: string,
  value: (item: Item) => number,
  format: (value: number) => ComponentChildren,
): Column<Item> {
  return { label, value, numeric: true, cell: (item) => format(value(item)) };
}

interface Props<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  /** Those that are false, null or undefined are left out. */
  readonly columns: readonly (Column<Item> | false | null | undefined)[];
  readonly pageSize?: number;
  readonly empty?: string;
}

/** A table in pages, in the order of `items` until the reader sorts it. */
export function DataTable<Item>({ label, items, pageSize = 12, empty = "None.", ...rest }: Props<Item>): VNode {
  const columns = rest.columns.filter((column) => !!column);
  const [order, setOrder] = useState<{ by: string; sign: number }>();
  const sorted = useMemo(() => {
    const value = columns.find((column) => column.label === order?.by)?.value;
    return value ? items.toSorted((a, b) => order!.sign * (value(a) - value(b))) : items;
  }, [items, order]);
  const { shown, pager } = usePages(sorted, pageSize);
  if (items.length === 0) return <p class="aside">{empty}</p>;

  const header = ({ label: by, value, numeric }: Column<Item>): VNode => {
    const sign = order?.by === by ? order.sign : 0;
    const sort = (): void => {
      setOrder({ by, sign: -sign || -1 });
    };
    return (
      <th
        scope="col"
        class={numeric ? "number" : ""}
        aria-sort={(["descending", undefined, "ascending"] as const)[sign + 1]}
      >
        {value ? <button onClick={sort}>{by}</button> : by}
      </th>
    );
  };
  return (
    <div>
      <div class="scroll">
        <table class="data" aria-label={label}>
          <thead>
            <tr>{columns.map(header)}</tr>
          </thead>
          <tbody>
            {shown.map((item) => (
              <tr>
                {columns.map(({ cell, numeric }) => (
                  <td class={numeric ? "number" : ""}>{cell(item)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {pager}
    </div>
  );
}
