import type { Results } from "@cotrade/study";
import { regressionTable } from "../figures/paper-tables.js";
import type { FigureFile, FigureFilter } from "../index.js";
import { toLatex } from "./latex.js";

export function renderFiles(results: Results, filter: FigureFilter): Promise<FigureFile[]> {
  const series = results.series.filter((one) => one.instrument === (filter.instrument ?? one.instrument));
  return Promise.resolve([
    { name: "table-1.tex", content: toLatex(regressionTable(results, series), results.synthetic) },
  ]);
}
