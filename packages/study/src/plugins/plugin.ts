// The whole plugin contract. The guide is docs/plugins.md.
import type { Linkage, Metric } from "@cotrade/clustering";
import type { NullModel } from "@cotrade/core-stats";
import type { Layout, Market } from "@cotrade/io-lse";

/** What each slot holds. */
export interface Parts {
  readonly metrics: Metric;
  readonly linkages: Linkage;
  readonly nulls: NullModel;
  readonly layouts: Layout;
  readonly markets: Market;
}

export type Slot = keyof Parts;

export const SLOTS: readonly Slot[] = ["metrics", "linkages", "nulls", "layouts", "markets"];

/** A name, and parts for any of the slots, each under the name that settings choose it by. */
export type Plugin = { readonly name: string } & { readonly [Key in Slot]?: Readonly<Record<string, Parts[Key]>> };

/** Gives a plugin its types. */
export function definePlugin(plugin: Plugin): Plugin {
  return plugin;
}
