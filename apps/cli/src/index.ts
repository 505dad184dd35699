// The library: what `import ... from "cotrade"` gives.
export {
  findings,
  renderFigures,
  renderReport,
  renderSweep,
  sweepTable,
  tables,
  toCsv,
  type Table,
} from "@cotrade/report-generator";
export { checkPlugin, defineConfig, definePlugin, inspect, parseResults, pseudonymise, sweep } from "@cotrade/study";
export type {
  Config,
  Inspection,
  Options,
  Plugin,
  Progress,
  Results,
  RunOptions,
  Sample,
  Series,
} from "@cotrade/study";
export type { Sweep, SweepOptions, Trades } from "@cotrade/study";
export { isCotradeError } from "@cotrade/core-stats";
export { analyze } from "./analyze.js";
export { writeResults } from "./output/results.js";
