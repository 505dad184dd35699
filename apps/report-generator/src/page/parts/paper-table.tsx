import type { VNode } from "preact";
import type { PaperTable } from "../../figures/paper-tables.js";
import { toLatex } from "../../files/latex.js";
import { fileStem } from "../../model/file-name.js";
import { useResults } from "../context.js";
import { save } from "../downloads.js";
import { DataTable } from "./data-table.js";

/** One of the paper's tables, with its LaTeX to download. */
export function PaperTableView({ table, label }: { table: PaperTable; label?: string }): VNode {
  const { synthetic } = useResults();
  const columns = table.columns.map((column, k) => ({
    ...column,
    cell: ({ cells, passes, address }: PaperTable["rows"][number]) => {
      const text = passes ? <b>{cells[k]}</b> : cells[k];
      return k === 0 ? <a href={address}>{text}</a> : text;
    },
  }));
  const download = (): void => {
    save(`${fileStem([table.title])}.tex`, toLatex(table, synthetic));
  };
  return (
    <figure>
      <div class="figure-head">
        <h3>
          {label && <span class="figure-label">{label}</span>}
          {table.title}
        </h3>
        <span class="downloads">
          <button aria-label={`Download ${table.title} as LaTeX`} onClick={download}>
            LaTeX
          </button>
        </span>
      </div>
      <DataTable label={table.title} items={table.rows} columns={columns} />
      <figcaption>{table.caption}</figcaption>
    </figure>
  );
}
