import type { CheckedOptions } from "./table.js";

const PRESETS = {
  default: { null: "rotate", margin: 0.05 },
  paper: { null: "shuffle", margin: 0 },
} as const;

const DEFAULTS = {
  preset: "default",
  minActivity: 1 / 3,
  replicates: 1000,
  metric: "correlation",
  linkage: "complete",
  linkScope: "instrument",
  minorityPeriods: 12,
  permutations: 499,
  with: [],
  networkTest: "correlation",
  allPairs: false,
  pseudonyms: false,
  seed: 1,
} satisfies CheckedOptions;

/** The settings that shape results once the flows are read. Plain data, so it can go to a worker. */
export type Method = Required<Pick<CheckedOptions, keyof typeof DEFAULTS | keyof (typeof PRESETS)["default"]>>;

/** What was given beats the preset, and the preset beats the defaults. */
export function methodOf(given: CheckedOptions): Method {
  const fallback = { ...DEFAULTS, ...PRESETS[given.preset ?? "default"] };
  const keys = Object.keys(fallback) as (keyof Method)[];
  return Object.fromEntries(keys.map((key) => [key, given[key] ?? fallback[key]])) as Method;
}
