import type { PaperTable } from "../figures/paper-tables.js";
import { printable } from "../model/format.js";

// Braces keep a leading [ or * from being read as part of the row's end, and break the ligatures of - ` and '.
const ESCAPES = new Map([
  ...Array.from("#$%&_{}", (symbol) => [symbol, `\\${symbol}`] as const),
  ...Array.from("[]*-", (symbol) => [symbol, `{${symbol}}`] as const),
  ["\\", "\\textbackslash{}"],
  ["~", "\\textasciitilde{}"],
  ["^", "\\textasciicircum{}"],
  ["<", "\\textless{}"],
  [">", "\\textgreater{}"],
  ["|", "\\textbar{}"],
  ["`", "\\textasciigrave{}"],
  ["'", "\\textquotesingle{}"],
  ["−", "$-$"],
  ["±", "$\\pm$"],
  ["²", "$^2$"],
]);

function escape(text: string): string {
  return Array.from(printable(text).replaceAll("\uFFFD", "?"), (symbol) => ESCAPES.get(symbol) ?? symbol).join("");
}

/** A table as a LaTeX float that needs no package. */
export function toLatex({ title, caption, columns, rows }: PaperTable, synthetic: boolean): string {
  const line = (cells: readonly string[], bold = false): string =>
    `    ${cells.map((cell) => (bold ? `\\textbf{${escape(cell)}}` : escape(cell))).join(" & ")} \\\\`;
  return [
    "\\begin{table}",
    "  \\centering\\small",
    `  \\caption{${escape(`${title}. ${caption}${synthetic ? " Synthetic data." : ""}`)}}`,
    `  \\begin{tabular}{${columns.map(({ numeric }) => (numeric ? "r" : "l")).join("")}}`,
    "    \\hline",
    line(columns.map(({ label }) => label)),
    "    \\hline",
    ...rows.map(({ cells, passes }) => line(cells, passes)),
    "    \\hline",
    "  \\end{tabular}",
    "\\end{table}",
    "",
  ].join("\n");
}
