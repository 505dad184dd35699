export { activityQuartiles } from "./activity-quartiles.js";
export type { CorrelatedPeriod } from "./correlated-periods.js";
export { linearRegression, type Fit } from "./least-squares.js";
export { lineage, type GroupedPeriod, type Lineage, type LineageGroup, type LineageLink } from "./lineage.js";
export { linkCodes, type LinkedCodes, type LinkOptions } from "./link-codes.js";
export type { Conflict, Link } from "./links.js";
export {
  minorityTest,
  type ClusteredPeriod,
  type MinorityMember,
  type MinorityOptions,
  type MinorityTest,
} from "./minority.js";
export { persistenceRegression, type Persistence, type RegressionOptions } from "./regression.js";
export type { Period } from "./transitions.js";
export { persistencePValue, type PermutationOptions } from "./permutation-test.js";
