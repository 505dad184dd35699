import type { Results } from "@cotrade/study";
import type { FigureFile, FigureFilter } from "./files/render-files.js";

export { renderReport } from "./document/report.js";
export { renderSweep } from "./document/sweep.js";
export { sweepFindings } from "./findings/sweep.js";
export type { FigureFile, FigureFilter };
export { findings, type FindingSection } from "./findings/findings.js";
export * from "./tables/index.js";

/** The paper's figures as SVG and PNG, and its tables as LaTeX. The drawing libraries load on the first call. */
export async function renderFigures(results: Results, filter: FigureFilter = {}): Promise<FigureFile[]> {
  const { renderFiles } = await import("./files/render-files.js");
  return renderFiles(results, filter);
}
