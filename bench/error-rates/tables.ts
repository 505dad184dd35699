import { scenarios as s, type Scenario } from "./scenarios.js";
import {
  acrossMonths,
  eigenvalueAlone,
  linksAndBranches,
  oneMonth,
  pooledPrice,
  rates,
  recurring,
  type Trial,
} from "./trials.js";

/** How many markets each preset is tried on. */
type Markets = readonly [byDefault: number, paper: number];

export interface RateTable {
  readonly trial: Trial;
  readonly rows: readonly { scenario: Scenario; markets: Markets }[];
}

// The limits are set for the default. The paper's tests miss them so widely that fewer markets show it.
const FULL: Markets = [1000, 100];
const SHORT: Markets = [200, 50];

const rowsOf = (markets: Markets, ...list: Scenario[]): RateTable["rows"] =>
  list.map((scenario) => ({ scenario, markets }));

const INDEPENDENT = [s.plain, s.memory02, s.memory04, s.hurst75, s.hurst90, s.busy, s.habits];
const CLOSED = [s.closed5, s.closed10, s.closedSteep, s.closed20];

/** The tables of docs/error-rates.md, by the name in their markers. */
export const rateTables: Readonly<Record<string, RateTable>> = {
  "one-month": { trial: oneMonth, rows: rowsOf(FULL, ...INDEPENDENT, ...CLOSED, s.closed70) },
  together: { trial: oneMonth, rows: [...rowsOf(FULL, s.together), ...rowsOf(SHORT, s.onBook)] },
  power: {
    trial: eigenvalueAlone,
    rows: [...rowsOf(FULL, s.atEdge, s.weak, s.small), ...rowsOf(SHORT, s.longMemory)],
  },
  "across-months": {
    trial: acrossMonths,
    rows: [
      ...rowsOf(FULL, ...INDEPENDENT, s.fleeting, ...CLOSED),
      ...rowsOf(SHORT, s.closed70, s.lasting, s.strongLasting),
    ],
  },
  pooled: { trial: pooledPrice, rows: [...rowsOf(FULL, s.hurst75, s.closed10), ...rowsOf(SHORT, s.lasting)] },
  recurring: { trial: recurring, rows: rowsOf([100, 20], s.strongFleeting, s.strongLasting) },
  links: { trial: linksAndBranches, rows: rowsOf([100, 20], s.plain, s.memory04, s.busy, s.closed5, s.onBook) },
};

/** The table for real trades, which are not part of the repository. */
export function realTable(scenario: Scenario): RateTable {
  return { trial: oneMonth, rows: rowsOf(FULL, scenario) };
}

function percent(share: number, markets: number): string {
  return `${(100 * share).toFixed(1)} ± ${(100 * Math.sqrt((share * (1 - share)) / markets)).toFixed(1)}`;
}

/** Measures a table, and gives it as Markdown. */
export async function measure({ trial, rows }: RateTable): Promise<string> {
  const lines: string[][] = [];
  let tests: string[] = [];
  for (const { scenario, markets } of rows) {
    for (const [k, preset] of (["default", "paper"] as const).entries()) {
      const found = await rates(trial, scenario, preset, markets[k]!);
      tests = Object.keys(found);
      const cells = Object.values(found).map((share) => percent(share, markets[k]!));
      lines.push([k === 0 ? scenario.name : "", preset, String(markets[k]), ...cells]);
    }
  }
  const header = ["scenario", "preset", "markets", ...tests];
  const rule = header.map((_, column) => (column < 2 ? "---" : "--:"));
  return [header, rule, ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
