import { checkOptions } from "../settings/check.js";
import { SWEPT, type CheckedOptions, type Options } from "../settings/table.js";
import { setUp, type RunOptions, type Setup } from "../setup.js";

/** Tried where the user lists nothing. */
const USUAL = { minActivity: ["1/3", "1/4", "1/2"], null: ["rotate", "shift"], linkage: ["complete", "average"] };

type Swept = (typeof SWEPT)[number];
type Lists = { readonly [Key in Swept]?: NonNullable<CheckedOptions[Key]>[] };

/** As for `analyze`, but five settings take lists: as arrays, or joined by commas. */
export type SweepOptions = Omit<RunOptions, Swept> & {
  readonly [Key in Swept]?: Options[Key] | readonly NonNullable<Options[Key]>[];
};

function listsOf(options: SweepOptions): Lists {
  const given = SWEPT.filter((key) => options[key] !== undefined);
  if (given.length === 0) return listsOf(USUAL);
  return Object.fromEntries(
    given.map((key) => {
      const values = [options[key]]
        .flat()
        .flatMap<unknown>((value) => (typeof value === "string" ? value.split(/\s*,\s*/) : value));
      return [key, [...new Set(values.map((value) => checkOptions({ [key]: value })[key]))]];
    }),
  );
}

export type SweepSetup = Setup & { readonly lists: Lists };

/** Checks the lists and the other options, and loads the config file and all plugins. */
export async function setUpSweep(options: SweepOptions): Promise<SweepSetup> {
  const unlisted = Object.fromEntries(SWEPT.map((key) => [key, undefined])) as Record<Swept, undefined>;
  return { lists: listsOf(options), ...(await setUp({ ...options, ...unlisted })) };
}
