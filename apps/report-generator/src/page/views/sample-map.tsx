import type { Sample } from "@cotrade/study";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { correlationMapFigure } from "../../figures/correlation-map.js";
import { blocksOf, cutHeight, defaultCut, type Block } from "../../model/cut.js";
import { counted, decimal, whole } from "../../model/format.js";
import { memberKey } from "../../model/members.js";
import { memberAddress } from "../../model/routes.js";
import { useResults } from "../context.js";
import { explanations } from "../explanations.js";
import { Explained } from "../parts/explained.js";
import { FigureView } from "../parts/figure-view.js";
import { usePages } from "../parts/pager.js";
import { adjust } from "../route.js";

const SLIDER_END = 30;
const OPEN_CLUSTER = 30;

function Clusters({ sample, cut }: { sample: Sample; cut: number }): VNode {
  const { shown, pager } = usePages([...blocksOf(sample, cut).entries()], 6);
  const item = ([k, { start, end }]: [number, Block]): VNode => {
    const members = sample.leafOrder.slice(start, end);
    const side = cut === 2 && sample.significant ? sample.clusters?.[members[0]!] : undefined;
    return (
      <details open={cut <= 3 && members.length <= OPEN_CLUSTER}>
        <summary>
          <b>{side ? `The ${side}` : `Cluster ${k + 1}`}</b> · {counted(members.length, "member")}
        </summary>
        <p class="codes">
          {members.map((index) => (
            <a href={memberAddress(memberKey(sample, index))}>{sample.members[index]}</a>
          ))}
        </p>
      </details>
    );
  };
  return (
    <div class="clusters">
      {shown.map(item)}
      {pager}
    </div>
  );
}

/** The correlation map with the cut that the address asks for. */
export function SampleMap({ sample, wanted }: { sample: Sample; wanted: string | null }): VNode {
  const results = useResults();
  const size = sample.members.length;
  const cut = Math.min(size, Math.max(0, Math.floor(Number(wanted))) || defaultCut(sample));
  const height = cutHeight(sample, cut);
  const figure = useMemo(() => correlationMapFigure(results, sample, cut), [sample, cut]);
  const explained = explanations(results);
  return (
    <div class="with-side">
      <FigureView figure={figure} />
      <div>
        <label class="cut">
          <b>Cut the tree</b>
          <span>
            {cut === 1 ? "No cut" : `${whole(cut)} clusters`}
            {height !== undefined && ` at distance ${decimal(height)}`}
          </span>
          <input
            type="range"
            min={1}
            max={Math.max(cut, Math.min(size, SLIDER_END))}
            value={cut}
            onInput={({ currentTarget }) => {
              adjust("cut", currentTarget.value);
            }}
          />
        </label>
        {cut > 1 && <Clusters sample={sample} cut={cut} />}
        {sample.significant && <Explained {...explained.groups} />}
        <Explained {...explained.clusters} />
      </div>
    </div>
  );
}
