import type { RunExtras, Sample } from "@cotrade/study";
import type { ComponentChildren, VNode } from "preact";
import { networkFigure, spanningTreeFigure } from "../../figures/network.js";
import { priceFigure } from "../../figures/price.js";
import { supportFigure } from "../../figures/support.js";
import type { LeadLag, Network, Price, Support } from "../../model/extras.js";
import { asSentence, counted, decimal, percent, probability, whole } from "../../model/format.js";
import { linksOf, type Link } from "../../tables/extras.js";
import { useResults } from "../context.js";
import { EXTRAS } from "../extra-explanations.js";
import { correlationCell, MemberLink, PairLink } from "../parts/cells.js";
import { DataTable, numberColumn } from "../parts/data-table.js";
import { Explained } from "../parts/explained.js";
import { FigureView } from "../parts/figure-view.js";
import { Section } from "../parts/layout.js";

function Beside({ extra, children }: { extra: RunExtras["wanted"][number]; children: ComponentChildren }): VNode {
  return (
    <div class="with-side">
      <div class="stack">{children}</div>
      <Explained {...EXTRAS[extra]} />
    </div>
  );
}

function PriceView({ sample, price }: { sample: Sample; price: Price }): VNode {
  const { correlation, qValue, stance } = price.members;
  return (
    <Beside extra="price">
      <FigureView figure={priceFigure(useResults(), sample, price)} />
      <DataTable<number>
        label="Trending and reversing members"
        items={[...stance.keys()]
          .filter((index) => stance[index] !== "neutral")
          .sort((a, b) => qValue[a]! - qValue[b]!)}
        pageSize={6}
        empty="Every member is neutral."
        columns={[
          { label: "Member", cell: (index) => <MemberLink sample={sample} index={index} /> },
          { label: "Stance", cell: (index) => stance[index] },
          numberColumn("Correlation with return", (index) => correlation[index]!, correlationCell),
          numberColumn("q", (index) => qValue[index]!, probability),
        ]}
      />
    </Beside>
  );
}

function LeadLagView({ sample, leadLag }: { sample: Sample; leadLag: LeadLag }): VNode {
  const { groups, pairs, pairsTested } = leadLag;
  return (
    <Beside extra="lead-lag">
      {groups && (
        <p>
          {groups.named
            ? `The “${groups.leader}” group moves before the “${groups.follower}” group (q = ${probability(groups.qValue)}).`
            : "Neither group moves before the other."}
        </p>
      )}
      <DataTable<LeadLag["pairs"][number]>
        label="Leaders and followers"
        items={pairs}
        pageSize={6}
        empty={`In none of the ${counted(pairsTested, "pair")} tested does one member move before the other.`}
        columns={[
          { label: "Leader", cell: ({ leader }) => <MemberLink sample={sample} index={leader} /> },
          { label: "Follower", cell: ({ follower }) => <MemberLink sample={sample} index={follower} /> },
          numberColumn("Lagged correlation", (pair) => pair.correlation, correlationCell),
          numberColumn("The reverse", (pair) => pair.reverse, decimal),
          numberColumn("q", (pair) => pair.qValue, probability),
        ]}
      />
    </Beside>
  );
}

function NetworkView({ sample, network }: { sample: Sample; network: Network }): VNode {
  const results = useResults();
  const links = linksOf(sample.extras!, sample).sort((a, b) => b.correlation - a.correlation);
  const community = ({ a, b }: Link): string =>
    [...new Set([network.communities[a], network.communities[b]])].join(" and ");
  return (
    <>
      <div class="columns">
        {links.length > 0 && <FigureView figure={networkFigure(results, sample, network)} />}
        <FigureView figure={spanningTreeFigure(results, sample, network)} />
      </div>
      <Beside extra="network">
        <DataTable<Link>
          label="Links"
          items={links}
          pageSize={6}
          empty="No pair is linked."
          columns={[
            { label: "Link", cell: ({ a, b }) => <PairLink sample={sample} a={a} b={b} /> },
            { label: "Community", cell: community },
            numberColumn("Correlation", (link) => link.correlation, correlationCell),
            network.links.mutualShare && numberColumn("Mutual share", (link) => link.mutualShare!, percent),
          ]}
        />
      </Beside>
    </>
  );
}

function SupportView({ sample, support }: { sample: Sample; support: Support }): VNode {
  const results = useResults();
  const rounded = (share: number): string => percent(share, 0);
  return (
    <Beside extra="support">
      {support.members && <FigureView figure={supportFigure(results, sample, support.members, support.resamples)} />}
      <DataTable<Support["branches"][number]>
        label="The tree's top branches"
        items={support.branches}
        columns={[
          { label: "Branch of the tree", cell: ({ size }) => `${whole(size)} members` },
          numberColumn("Joined at distance", ({ node }) => sample.tree.height[node - sample.members.length]!, decimal),
          numberColumn("Returns exactly", (branch) => branch.exact, rounded),
          numberColumn("Mean overlap", (branch) => branch.overlap, rounded),
        ]}
      />
    </Beside>
  );
}

/** A section for each extra that the run was asked for. */
export function SampleExtras({ sample }: { sample: Sample }): VNode {
  const wanted = useResults().extras?.wanted ?? [];
  const { price, leadLag, network, support, notRun } = sample.extras ?? {};
  const missing = (reason: string | undefined): VNode => (
    <p class="notice">
      <b>Not run.</b> {reason && asSentence(reason)}
    </p>
  );
  const views = {
    price: price ? <PriceView sample={sample} price={price} /> : missing(notRun?.price),
    "lead-lag": leadLag && <LeadLagView sample={sample} leadLag={leadLag} />,
    network: network && <NetworkView sample={sample} network={network} />,
    support: support ? <SupportView sample={sample} support={support} /> : missing(notRun?.support),
  };
  return (
    <>
      {wanted.map((extra) => (
        <Section title={EXTRAS[extra].question}>{views[extra]}</Section>
      ))}
    </>
  );
}
