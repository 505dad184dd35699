import type { VNode } from "preact";
import { counted, decimal, probability, whole } from "../../model/format.js";
import { identityKey } from "../../model/members.js";
import { partnersOf, type Partner } from "../../model/partners.js";
import { instrumentsOf, rosterOf, timesIn, type Appearance, type Member } from "../../model/roster.js";
import { pairAddress, seriesAddress } from "../../model/routes.js";
import { periodWord, seriesLabel } from "../../model/samples.js";
import { useResults } from "../context.js";
import { correlationCell } from "../parts/cells.js";
import { DataTable, numberColumn } from "../parts/data-table.js";
import { Heading, NotFound, Section } from "../parts/layout.js";
import { PeriodGrid, type GridCell } from "../parts/period-grid.js";
import type { Route } from "../route.js";

const LOOKS = {
  with: { kind: "with", text: "W", meaning: "With the main group" },
  against: { kind: "against", text: "A", meaning: "Against it" },
  none: { kind: "none", text: "N", meaning: "Neither" },
  plain: { kind: "plain", text: "–", meaning: "Sample not significant" },
} as const;

function appearanceCell({ sample, index }: Appearance): GridCell {
  const look = LOOKS[sample.groups?.[index] ?? "plain"];
  const description =
    `${look.meaning.toLowerCase()}, code ${sample.members[index]!}, loading ${decimal(sample.loadings[index]!)}, ` +
    `active in ${whole(sample.activeBins[index]!)} of ${counted(sample.bins.length, "bin")}`;
  return { ...look, sample, description };
}

function Partners({ member, title, partners }: { member: Member; title: string; partners: Partner[] }): VNode {
  const roster = rosterOf(useResults());
  return (
    <div class="block">
      <h3>{title}</h3>
      <DataTable<Partner>
        label={title}
        items={partners}
        pageSize={10}
        columns={[
          { label: "Member", cell: ({ key }) => <a href={pairAddress(member.key, key)}>{roster.get(key)!.label}</a> },
          numberColumn("Mean correlation", (one) => one.correlationSum / one.samples, correlationCell),
          numberColumn("Samples", (one) => one.samples, whole),
          partners.some((one) => one.correlationSum > 0) && numberColumn("Named in", (one) => one.named, whole),
        ]}
      />
    </div>
  );
}

function MinorityFlags({ member }: { member: Member }): VNode {
  const results = useResults();
  const flags = results.series.flatMap((series) =>
    (series.minority?.members ?? [])
      .filter((test) => test.flagged && identityKey(test.member) === member.key)
      .map(({ minorityPeriods, periods, expected, pValue }) => (
        <p class="intro">
          Flagged by the minority test in <a href={seriesAddress(series)}>{seriesLabel(results, series)}</a>: in the
          minority in {minorityPeriods} of {counted(periods, periodWord(results))}, against {decimal(expected, 1)} by
          chance (p = {probability(pValue)}).
        </p>
      )),
  );
  return <>{flags}</>;
}

/** One member over time and instruments, and its partners. */
export function MemberView({ query }: Route): VNode {
  const member = rosterOf(useResults()).get(query.get("key") ?? "");
  if (!member) return <NotFound />;
  // A high mean over one shared sample says less than a lower one over thirty.
  const weight = (partner: Partner): number => partner.correlationSum / Math.sqrt(partner.samples);
  const partners = partnersOf(member).sort((a, b) => weight(b) - weight(a));
  const significant = member.appearances.filter(({ sample }) => sample.significant).length;
  return (
    <div key={member.key}>
      <Heading kicker={`Member · ${instrumentsOf(member)}`} title={member.label} />
      <p class="lede">
        Active in {counted(member.appearances.length, "sample")}, of which {counted(significant, "is", "are")}{" "}
        significant.
        {significant > 0 &&
          ` It moves with the main group in ${whole(timesIn(member, "with"))} and against it in ${whole(timesIn(member, "against"))}.`}
        {!member.linked && " Its code is scrambled, and nothing links it to another period."}
      </p>
      <MinorityFlags member={member} />
      <Section title="Its groups over time">
        <PeriodGrid
          label="The member's groups"
          cells={member.appearances.map(appearanceCell)}
          meanings={Object.values(LOOKS).map((look) => ({ looks: [look], meaning: look.meaning }))}
        />
      </Section>
      <Section
        title="Its partners"
        intro="Ranked by mean correlation, with more weight for more shared samples. Only a named pair is a finding. Opposed pairs never are, since every buy is someone's sale."
      >
        <div class="columns">
          <Partners member={member} title="Closest" partners={partners.filter((one) => weight(one) > 0)} />
          <Partners
            member={member}
            title="Most opposed"
            partners={partners.filter((one) => weight(one) < 0).reverse()}
          />
        </div>
      </Section>
    </div>
  );
}
