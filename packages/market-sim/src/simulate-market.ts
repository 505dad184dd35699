import { orderDetailLines, orderHistoryLines, tradeReportLines } from "./london-layout.js";
import { drawMarket, type Market } from "./market.js";
import type { SimulationOptions } from "./options/index.js";
import { codeMapLines, fillLines, flowLines, orderLines, tradeLines } from "./plain-layouts.js";
import { resolveSettings } from "./settings.js";
import { textFile, type SimulatedFile } from "./text.js";
import { truthOf, type Truth } from "./truth.js";

export interface Simulation {
  readonly files: readonly SimulatedFile[];
  truth(): Truth;
}

const PLAIN_LAYOUTS = { trades: tradeLines, fills: fillLines, flows: flowLines };

function filesOf(market: Market): SimulatedFile[] {
  const { layout, venues, scramble, codeMap } = market.settings;
  const files: SimulatedFile[] = [];
  const add = (name: string, lines: (market: Market) => Iterable<string>): void => {
    files.push(textFile(`${name}.csv`, () => lines(market)));
  };
  if (layout === "london") {
    add("order-detail", orderDetailLines);
    add("order-history", orderHistoryLines);
    add("trade-report", tradeReportLines);
    if (venues === "both") add("off-book", () => tradeLines(market, "off-book"));
  } else {
    add(layout, PLAIN_LAYOUTS[layout]);
    if (scramble) add("orders", orderLines);
  }
  if (codeMap) add("code-map", codeMapLines);
  return files;
}

/** A seeded synthetic market, as CSV files that are made while they are read, and the truth behind them. */
export function simulateMarket(options: SimulationOptions = {}): Simulation {
  const market = drawMarket(resolveSettings(options));
  return { files: filesOf(market), truth: () => truthOf(market) };
}
