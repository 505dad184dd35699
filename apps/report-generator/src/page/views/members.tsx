import type { VNode } from "preact";
import { whole } from "../../model/format.js";
import { identityKey } from "../../model/members.js";
import { instrumentsOf, rosterOf, timesIn, type Member } from "../../model/roster.js";
import { memberAddress } from "../../model/routes.js";
import { useResults } from "../context.js";
import { DataTable, numberColumn } from "../parts/data-table.js";
import { Heading } from "../parts/layout.js";
import { matches, Search } from "../parts/pickers.js";
import { adjust, type Route } from "../route.js";

/** Members whose label holds the search, or who had it as a code; exact codes first. */
function found(members: readonly Member[], search: string): Member[] {
  const hasCode = ({ appearances }: Member): boolean =>
    appearances.some(({ sample, index }) => sample.members[index] === search.trim());
  return [
    ...new Set([
      ...members.filter(hasCode),
      ...members.filter(({ label, key }) => matches(label, search) || key === identityKey(search.trim())),
    ]),
  ];
}

/** Every member, to search. */
export function MembersView({ query }: Route): VNode {
  const results = useResults();
  const search = query.get("q") ?? "";
  const members = [...rosterOf(results).values()];
  const type = (text: string): void => {
    adjust("q", text);
  };
  return (
    <>
      <Heading kicker="Members" title="Find a member">
        <div class="controls">
          <Search label="Code or name" value={search} onInput={type} />
        </div>
      </Heading>
      <p class="lede">
        In how many samples each member was active enough to count, and how often it moved with or against the main
        group.
        {members.some(({ linked }) => !linked) &&
          " A scrambled code that nothing links is listed once for each period."}
      </p>
      <DataTable<Member>
        label="Members"
        items={found(members, search)}
        pageSize={20}
        empty="No member has that code or name. Those who traded too rarely are in the table of dropped members."
        columns={[
          { label: "Member", cell: ({ key, label }) => <a href={memberAddress(key)}>{label}</a> },
          { label: "Active in", cell: instrumentsOf },
          numberColumn("Samples", (member) => member.appearances.length, whole),
          numberColumn("With", (member) => timesIn(member, "with"), whole),
          numberColumn("Against", (member) => timesIn(member, "against"), whole),
        ]}
      />
    </>
  );
}
