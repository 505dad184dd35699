import type { Linkage, Metric } from "@cotrade/clustering";
import { randomStream, type NullModel, type Random, type SignMatrix, type SquareMatrix } from "@cotrade/core-stats";
import type { SampleFlows } from "@cotrade/io-lse";
import type { ExtraName, SampleExtras } from "../results/extras.js";
import type { Sample } from "../results/sample.js";

export type Extra<Name extends keyof SampleExtras> = NonNullable<SampleExtras[Name]>;

/** What the extras of one sample are made from. */
export interface ExtrasContext {
  readonly wanted: readonly ExtraName[];
  /** The finished result. */
  readonly sample: Sample;
  readonly matrix: SignMatrix;
  readonly correlations: SquareMatrix;
  readonly flows: SampleFlows;
  readonly nullModel: NullModel;
  readonly metric: Metric;
  readonly linkage: Linkage;
  readonly settings: { readonly seed: number; readonly networkTest: Extra<"network">["test"] };
}

/** Each extra has its own stream, so its result does not depend on which others were asked for. */
export function streamOf({ sample, settings }: ExtrasContext, extra: ExtraName): Random {
  return randomStream(settings.seed, sample.instrument, sample.venue, sample.period, extra);
}

/** The groups that have members in a sample, each with its members' indices. */
export function groupsOf({ groups }: Sample): { group: "with" | "against"; members: number[] }[] {
  return (["with", "against"] as const)
    .map((group) => ({ group, members: groups?.flatMap((own, i) => (own === group ? [i] : [])) ?? [] }))
    .filter(({ members }) => members.length > 0);
}
