// The one definition of every setting. The command line's flags, the config file's keys and the
// library's options all come from it. It loads nothing, so that `--help` is quick.
import type * as Zod from "zod";
import type { Plugin } from "../plugins/plugin.js";

/** The part of zod that the checks use. Handing them all of it would put all of it in every bundle. */
export type Builders = Pick<
  typeof Zod,
  "array" | "boolean" | "custom" | "enum" | "int" | "number" | "preprocess" | "record" | "string"
>;

type Check<Schema> = (z: Builders) => Schema;

/** One setting. Its flag is its key in kebab case, unless `flag` names another. */
export interface SettingSpec<Schema extends Zod.ZodType = Zod.ZodType> {
  readonly group: "Reading" | "Samples" | "Across periods" | "Tests" | "Output" | "Running";
  readonly description: string;
  /** `repeated` takes one value each time that it is given, and `list` several. */
  readonly kind: "string" | "number" | "boolean" | "repeated" | "list";
  readonly flag?: string;
  /** Holds paths, which a config file gives relative to itself. */
  readonly paths?: true;
  readonly check: Check<Schema>;
}

type Kind<Schema extends Zod.ZodType> = Pick<SettingSpec<Schema>, "kind" | "check">;

const kind = <Schema extends Zod.ZodType>(name: SettingSpec["kind"], check: Check<Schema>): Kind<Schema> => ({
  kind: name,
  check,
});
const text = kind("string", (z) => z.string().min(1));
const path = { ...text, paths: true } as const;
const toggle = kind("boolean", (z) => z.boolean());
const whole = (least: number, most: number): Kind<Zod.ZodInt> => kind("number", (z) => z.int().min(least).max(most));
const oneOf = <const Choice extends string>(...choices: Choice[]): Kind<Zod.ZodType<Choice, Choice>> =>
  kind("string", (z) => z.enum(choices));

const listOf = <Item>(value: Item | readonly Item[]): Item[] => [value].flat() as Item[];
const texts = (z: Builders): Zod.ZodType<string[], string | readonly string[]> =>
  z.preprocess(listOf<string>, z.array(z.string().min(1)));

const share = kind("string", (z) =>
  z.preprocess((value: string | number) => {
    if (typeof value !== "string") return value;
    const [top = "", bottom = "1"] = value.replace(/%$/, "/100").split(/\/(.*)/);
    return top.trim() === "" ? NaN : Number(top) / Number(bottom);
  }, z.number("expected a share, such as 1/3 or 0.25").min(0).lt(1)),
);

const fieldHeaders = kind("repeated", (z) =>
  z.preprocess(
    (value: string | readonly string[] | Readonly<Record<string, string>>) => {
      if (typeof value !== "string" && !Array.isArray(value)) return value;
      return Object.fromEntries(
        listOf<unknown>(value).map((pair) => String(pair).split(/=(.*)/s, 2) as [string, string]),
      );
    },
    z.record(z.string(), z.string("expected FIELD=HEADER").min(1)),
  ),
);

export const EXTRAS = ["price", "lead-lag", "network", "support"] as const;

const extras = kind("repeated", (z) =>
  z
    .preprocess(
      (value: string | readonly string[]) => listOf<unknown>(value).flatMap((item) => String(item).split(/\s*,\s*/)),
      z.array(z.enum([...EXTRAS, "all"])),
    )
    .transform((chosen) => EXTRAS.filter((extra) => chosen.includes(extra) || chosen.includes("all"))),
);

// A plugin's shape is checked as it is registered, where a fault can name it.
const plugins = kind("repeated", (z) => z.preprocess(listOf<string | Plugin>, z.array(z.custom<string | Plugin>())));

export const settingsTable = {
  market: {
    group: "Reading",
    ...text,
    description: "Time zone, session and identity of lse, nepse, b3 or a plugin's market",
  },
  instruments: {
    group: "Reading",
    ...kind("repeated", texts),
    flag: "instrument",
    description: "Read only this instrument; repeat for more",
  },
  layout: { group: "Reading", ...text, description: "Use this layout in place of recognising one" },
  columns: {
    group: "Reading",
    ...fieldHeaders,
    flag: "column",
    description: "FIELD=HEADER for a column that is not recognised; repeat for more",
  },
  encoding: { group: "Reading", ...text, description: "Text encoding of the files (default: utf-8)" },
  dateFormat: { group: "Reading", ...text, description: "Settles dates such as 03/04/2024" },
  decimalMark: { group: "Reading", ...oneOf(".", ","), description: "Settles numbers such as 1,234: . or ," },
  skipBadRows: { group: "Reading", ...toggle, description: "Leave unreadable rows out and list them" },
  zeroNetIsActive: { group: "Reading", ...toggle, description: "Count a zero in a lone net column as a trade" },

  timezone: { group: "Samples", ...text, description: "The market's time zone, such as Europe/London" },
  session: { group: "Samples", ...text, description: "Local hours to analyse, such as 09:00-16:00, or all" },
  bin: { group: "Samples", ...text, description: "Bin width, from 1m to 1d (default: 1h)" },
  period: {
    group: "Samples",
    ...oneOf("week", "month", "quarter", "year", "all"),
    description: "week, month (default), quarter, year or all",
  },
  minActivity: {
    group: "Samples",
    ...share,
    description: "Keep members active in more than this share of the bins (default: 1/3)",
  },
  mergeVenues: { group: "Samples", ...toggle, description: "Treat all venues as one" },

  identity: {
    group: "Across periods",
    ...oneOf("stable", "scrambled"),
    description: "Whether codes are stable, or scrambled each month",
  },
  orders: {
    group: "Across periods",
    ...kind("list", texts),
    paths: true,
    description: "Order files that link scrambled codes",
  },
  codeMap: { group: "Across periods", ...path, description: "Table of period, code and member" },
  linkScope: {
    group: "Across periods",
    ...oneOf("instrument", "venues", "market"),
    description: "Where an order's link holds: instrument (default, not off-book), venues or market",
  },
  minorityPeriods: {
    group: "Across periods",
    ...whole(0, 10_000),
    description: "Test members labelled in more than this many periods (default: 12)",
  },
  permutations: {
    group: "Across periods",
    ...whole(19, 1e6),
    description: "Permutations for the persistence test (default: 499)",
  },

  preset: { group: "Tests", ...oneOf("default", "paper"), description: "default, or paper for the paper's own tests" },
  null: { group: "Tests", ...text, description: "Null model: rotate (default), shuffle, shift or a plugin's" },
  replicates: { group: "Tests", ...whole(19, 1e6), description: "Surrogates per sample (default: 1000)" },
  margin: {
    group: "Tests",
    ...kind("number", (z) => z.number().min(0).max(10)),
    description: "Share by which an eigenvalue must beat the null (default: 0.05)",
  },
  metric: { group: "Tests", ...text, description: "Distance: correlation (default), unsigned, spearman or a plugin's" },
  linkage: {
    group: "Tests",
    ...text,
    description: "complete (default), single, average, weighted, ward, centroid, median or a plugin's",
  },
  with: {
    group: "Tests",
    ...extras,
    description: "Extras, joined by commas: price, lead-lag, network, support, or all",
  },
  networkTest: {
    group: "Tests",
    ...oneOf("correlation", "hypergeometric"),
    description: "What links a pair in the network: correlation (default) or hypergeometric",
  },
  seed: { group: "Tests", ...whole(0, Number.MAX_SAFE_INTEGER), description: "Seed of all random draws (default: 1)" },

  out: { group: "Output", ...path, description: "Folder for the output (default: cotrade-out)" },
  names: { group: "Output", ...path, description: "Table of member and name" },
  pseudonyms: { group: "Output", ...toggle, description: "Replace members' codes and names in every output" },
  allPairs: { group: "Output", ...toggle, description: "List every pair, not only the named ones" },
  synthetic: { group: "Output", ...toggle, description: "Label the output as made from synthetic data" },
  json: { group: "Output", ...toggle, description: "Print JSON in place of the summary" },

  config: { group: "Running", ...text, description: "Settings file: TypeScript, JavaScript or JSON" },
  plugins: {
    group: "Running",
    ...plugins,
    flag: "plugin",
    description: "Plugin file or installed package; repeat for more",
  },
  workers: { group: "Running", ...whole(1, 256), description: "Threads (default: one per core)" },
  memoryLimit: { group: "Running", ...text, description: "Memory for reading, such as 1GB; the rest spills to disk" },
} as const satisfies Record<string, SettingSpec>;

export type SettingKey = keyof typeof settingsTable;

type SchemaOf<Key extends SettingKey> = ReturnType<(typeof settingsTable)[Key]["check"]>;

/** Settings as a user gives them. All are optional. */
export type Options = { readonly [Key in SettingKey]?: Zod.input<SchemaOf<Key>> | undefined };

/** Settings once they are checked. */
export type CheckedOptions = { readonly [Key in SettingKey]?: Zod.output<SchemaOf<Key>> };

/** The settings that `sweep` takes lists of. */
export const SWEPT = ["bin", "minActivity", "null", "metric", "linkage"] as const;

/** `minActivity` as `min-activity`. */
export function kebabCase(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** A setting's flag, without the leading dashes. */
export function flagOf(key: SettingKey): string {
  const spec: SettingSpec = settingsTable[key];
  return spec.flag ?? kebabCase(key);
}

export const SETTING_KEYS = Object.keys(settingsTable) as readonly SettingKey[];
