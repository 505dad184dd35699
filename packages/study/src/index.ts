export type { Results } from "./results/results.js";
export type { Sample, SkippedSample } from "./results/sample.js";
export type { Linking, Series, VenueSummary } from "./results/series.js";
