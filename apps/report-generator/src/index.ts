import type { Results } from "@cotrade/study";

export { renderReport } from "./document/report.js";
export { findings, type FindingSection } from "./findings/findings.js";
export * from "./tables/index.js";

/** Narrows the samples from which figures are drawn. */
export interface FigureFilter {
  readonly instrument?: string | undefined;
  readonly venue?: string | undefined;
  readonly period?: string | undefined;
}

/** A file to write. Its name is safe on any system, and distinct from the others. */
export interface FigureFile {
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** The paper's figures as SVG and PNG, and its tables as LaTeX. The drawing libraries load on the first call. */
export async function renderFigures(results: Results, filter: FigureFilter = {}): Promise<FigureFile[]> {
  const { renderFiles } = await import("./files/render-files.js");
  return renderFiles(results, filter);
}
