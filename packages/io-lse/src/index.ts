export { layoutSchema, type Field, type Layout, type Shape } from "./layout.js";
export { builtinLayouts } from "./layouts/builtin.js";
export { readCodeMap, readNames } from "./lookups.js";
export { builtinMarkets, marketSchema, type Market } from "./market.js";
export { readMarket, readMarketAtBins } from "./read-market.js";
export type * from "./types.js";
