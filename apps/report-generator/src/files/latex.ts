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
  ['"', '\\texttt{"}'],
  ["−", "$-$"],
  ["±", "$\\pm$"],
  ["²", "$^2$"],
]);

function escape(text: string): string {
  return Array.from(printable(text).replaceAll("\uFFFD", "?"), (symbol) => ESCAPES.get(symbol) ?? symbol).join("");
}

// A float cannot break across pages.
const ROWS_PER_PAGE = 36;

function line(cells: readonly string[], bold = false): string {
  return `    ${cells.map((cell) => (bold ? `\\textbf{${escape(cell)}}` : escape(cell))).join(" & ")} \\\\`;
}

/** A table as LaTeX floats that need no package. A long one goes on under the same number. */
export function toLatex({ title, caption, columns, rows }: PaperTable, synthetic: boolean): string {
  const float = (page: number): string[] => [
    "\\begin{table}",
    "  \\centering\\small\\renewcommand{\\arraystretch}{1.15}",
    ...(page > 0 ? ["  \\addtocounter{table}{-1}"] : []),
    `  \\caption{${escape(`${title}. ${page > 0 ? "Continued." : caption}${synthetic ? " Synthetic data." : ""}`)}}`,
    "  \\medskip",
    `  \\begin{tabular}{${columns.map(({ numeric }) => (numeric ? "r" : "l")).join("")}}`,
    "    \\hline",
    line(columns.map(({ label }) => label)),
    "    \\hline",
    ...rows.slice(page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE).map(({ cells, passes }) => line(cells, passes)),
    "    \\hline",
    "  \\end{tabular}",
    "\\end{table}",
    "",
  ];
  return Array.from({ length: Math.ceil(rows.length / ROWS_PER_PAGE) }, (_, page) => float(page).join("\n")).join("\n");
}
