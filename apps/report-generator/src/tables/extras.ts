import { signCorrelations } from "@cotrade/core-stats";
import type { Results, RunExtras, Sample, SampleExtras } from "@cotrade/study";
import { entriesOf, keyColumns } from "./samples.js";
import { tableOf, type Table } from "./table.js";

/** The things that the samples' extras list, each with its sample. */
function itemsOf<Item>(
  results: Results,
  listed: (extras: SampleExtras, sample: Sample) => readonly Item[] | undefined,
): () => Iterable<{ sample: Sample; item: Item }> {
  return function* () {
    for (const sample of results.samples) {
      for (const item of (sample.extras && listed(sample.extras, sample)) ?? []) yield { sample, item };
    }
  };
}

const seriesColumns = {
  instrument: (row: { instrument: string }) => row.instrument,
  venue: (row: { venue: string }) => row.venue,
};

function priceTables(results: Results, run: RunExtras): Table[] {
  const tested = (sample: Sample): NonNullable<SampleExtras["price"]>["members"] => sample.extras!.price!.members;
  return [
    tableOf("price", () => entriesOf(results, (sample) => (sample.extras?.price ? sample.members.length : 0)), {
      ...keyColumns,
      member: ({ sample, index }) => sample.members[index]!,
      correlation: ({ sample, index }) => tested(sample).correlation[index]!,
      z: ({ sample, index }) => tested(sample).z[index]!,
      q_value: ({ sample, index }) => tested(sample).qValue[index]!,
      stance: ({ sample, index }) => tested(sample).stance[index]!,
    }),
    tableOf(
      "price_groups",
      itemsOf(results, ({ price }) => price?.groups),
      {
        ...keyColumns,
        group: ({ item }) => item.group,
        correlation: ({ item }) => item.correlation,
        z: ({ item }) => item.z,
        q_value: ({ item }) => item.qValue,
        stance: ({ item }) => item.stance,
      },
    ),
    tableOf("price_pooled", () => run.price ?? [], {
      ...seriesColumns,
      member: (row) => row.member,
      periods: (row) => row.periods,
      mean_correlation: (row) => row.meanCorrelation,
      q_value: (row) => row.qValue,
      stance: (row) => row.stance,
    }),
  ];
}

interface Tested {
  readonly sample: Sample;
  readonly item: Record<"correlation" | "reverse" | "pValue" | "qValue", number>;
}

function leadLagTables(results: Results, run: RunExtras): Table[] {
  const testColumns = {
    correlation: ({ item }: Tested) => item.correlation,
    reverse: ({ item }: Tested) => item.reverse,
    p_value: ({ item }: Tested) => item.pValue,
    q_value: ({ item }: Tested) => item.qValue,
  };
  return [
    tableOf(
      "lead_lag",
      itemsOf(results, ({ leadLag }) => leadLag?.pairs),
      {
        ...keyColumns,
        leader: ({ sample, item }) => sample.members[item.leader]!,
        follower: ({ sample, item }) => sample.members[item.follower]!,
        ...testColumns,
      },
    ),
    tableOf(
      "lead_lag_groups",
      itemsOf(results, ({ leadLag }) => (leadLag?.groups ? [leadLag.groups] : [])),
      {
        ...keyColumns,
        leader: ({ item }) => item.leader,
        follower: ({ item }) => item.follower,
        ...testColumns,
        named: ({ item }) => item.named,
      },
    ),
    tableOf("leaders", () => run.leaders ?? [], {
      ...seriesColumns,
      leader: (row) => row.leader,
      follower: (row) => row.follower,
      named_periods: (row) => row.namedPeriods,
      periods: (row) => row.periods,
      mean_correlation: (row) => row.meanCorrelation,
    }),
  ];
}

/** A link of a sample's network, between the members with the indices `a` and `b`. */
export interface Link {
  readonly a: number;
  readonly b: number;
  readonly correlation: number;
  readonly qValue: number;
  readonly mutualShare: number | null;
}

/** A sample's links, with the values that the results hold elsewhere or only imply. */
export function linksOf({ network }: SampleExtras, { signs, pairs }: Sample): Link[] {
  if (!network?.links.a.length) return [];
  const { size, values } = signCorrelations(signs);
  const { links } = network;
  const qValues = links.qValue ?? pairs.qValue.filter((_, k) => pairs.named?.[k] !== 0);
  return links.a.map((a, k) => ({
    a,
    b: links.b[k]!,
    correlation: values[a * size + links.b[k]!]!,
    qValue: qValues[k]!,
    mutualShare: links.mutualShare?.[k] ?? null,
  }));
}

function networkTables(results: Results, run: RunExtras): Table[] {
  const treeOf = (sample: Sample): NonNullable<SampleExtras["network"]>["spanningTree"] =>
    sample.extras!.network!.spanningTree;
  return [
    tableOf("network", itemsOf(results, linksOf), {
      ...keyColumns,
      member_a: ({ sample, item }) => sample.members[item.a]!,
      member_b: ({ sample, item }) => sample.members[item.b]!,
      correlation: ({ item }) => item.correlation,
      q_value: ({ item }) => item.qValue,
      mutual_share: ({ item }) => item.mutualShare,
    }),
    tableOf("communities", () => entriesOf(results, (sample) => sample.extras?.network?.communities.length ?? 0), {
      ...keyColumns,
      member: ({ sample, index }) => sample.members[index]!,
      community: ({ sample, index }) => sample.extras!.network!.communities[index]! || null,
    }),
    tableOf("spanning_tree", () => entriesOf(results, (sample) => sample.extras?.network?.spanningTree.a.length ?? 0), {
      ...keyColumns,
      member_a: ({ sample, index }) => sample.members[treeOf(sample).a[index]!]!,
      member_b: ({ sample, index }) => sample.members[treeOf(sample).b[index]!]!,
      distance: ({ sample, index }) => treeOf(sample).distance[index]!,
    }),
    tableOf("recurring_pairs", () => run.recurringPairs ?? [], {
      venue: (pair) => pair.venue,
      member_a: (pair) => pair.a,
      member_b: (pair) => pair.b,
      linked_samples: (pair) => pair.linkedSamples,
      samples: (pair) => pair.samples,
      instruments: (pair) => pair.instruments,
      expected: (pair) => pair.expected,
      p_value: (pair) => pair.pValue,
      p_adjusted: (pair) => pair.pAdjusted,
    }),
  ];
}

function supportTables(results: Results): Table[] {
  return [
    tableOf("support", () => entriesOf(results, (sample) => sample.extras?.support?.members?.length ?? 0), {
      ...keyColumns,
      member: ({ sample, index }) => sample.members[index]!,
      group: ({ sample, index }) => sample.groups?.[index] ?? null,
      support: ({ sample, index }) => sample.extras!.support!.members![index]!,
    }),
    tableOf(
      "support_branches",
      itemsOf(results, ({ support }) => support?.branches),
      {
        ...keyColumns,
        node: ({ item }) => item.node,
        height: ({ sample, item }) => sample.tree.height[item.node - sample.members.length]!,
        size: ({ item }) => item.size,
        exact: ({ item }) => item.exact,
        overlap: ({ item }) => item.overlap,
      },
    ),
  ];
}

const TABLES_OF = { price: priceTables, "lead-lag": leadLagTables, network: networkTables, support: supportTables };

/** The tables of the extras that a run was asked for. */
export function extraTables(results: Results): Table[] {
  const run = results.extras;
  return run ? run.wanted.flatMap((extra) => TABLES_OF[extra](results, run)) : [];
}
