export { simulationOptions, type OptionSpec, type SimulationOptions } from "./options/index.js";
export {
  simulateClosedMarket,
  simulateFlows,
  type ClosedMarketOptions,
  type SimulatedFlows,
} from "./simulate-flows.js";
export { simulateMarket, type Simulation } from "./simulate-market.js";
export type { SimulatedFile } from "./text.js";
export type { Truth, VenueTruth } from "./truth.js";
