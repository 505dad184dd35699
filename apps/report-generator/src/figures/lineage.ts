import { periodNumber } from "@cotrade/core-stats";
import type { Results, Series } from "@cotrade/study";
import { axisY, dot, link } from "@observablehq/plot";
import { counted, decimal, probability, whole } from "../model/format.js";
import { sampleAddress } from "../model/routes.js";
import { periodWord, samplesOf, seriesLabel } from "../model/samples.js";
import { periodScale } from "./axes.js";
import { nearest, type Figure } from "./figure.js";
import { FAINT, GROUP_COLORS, INK } from "./palette.js";

type Lineage = NonNullable<Series["lineage"]>;

const LANES = { with: 1, against: 0 };
const FATES = { persists: "Persists", splits: "Splits", merges: "Merges", ends: "Ends", unknown: "Fate unknown" };

/** Each period's groups, joined to those that continue them. */
export function lineageFigure(results: Results, series: Series, lineage: Lineage): Figure {
  const groups = lineage.groups.map((group) => ({ ...group, x: periodNumber(group.period), y: LANES[group.group] }));
  const links = lineage.links.map((one) => ({
    ...one,
    x1: periodNumber(one.fromPeriod),
    y1: LANES[one.fromGroup],
    x2: periodNumber(one.toPeriod),
    y2: LANES[one.toGroup],
  }));
  const largest = Math.max(1, ...groups.map((group) => group.size));
  const hint = nearest(groups, ({ period, group, size, fate }) => ({
    lines: [
      `${period}: ${counted(size, "member")} ${group}`,
      FATES[fate],
      ...links
        .filter((one) => one.fromPeriod === period && one.fromGroup === group)
        .map(
          ({ shared, toGroup, expected, pAdjusted }) =>
            `${whole(shared)} go on to “${toGroup}” (chance: ${decimal(expected, 1)}; p = ${probability(pAdjusted)})`,
        ),
    ],
    address: sampleAddress({ ...series, period }),
  }));
  return {
    title: "Lineage of groups",
    subject: seriesLabel(results, series),
    caption:
      "A circle is a group, with an area that shows its size. A band joins it to a group of the next " +
      `${periodWord(results)} with which it shares more members than chance allows.`,
    legend: [
      { label: "With", color: GROUP_COLORS.with, shape: "dot" },
      { label: "Against", color: GROUP_COLORS.against, shape: "dot" },
      { label: "Continues", color: FAINT, shape: "box" },
      { label: "Ends", color: INK, shape: "cross" },
    ],
    panels: ({ width }) => {
      const { domain, axis } = periodScale(
        samplesOf(results, series).map((sample) => sample.period),
        width,
      );
      const radius = Math.min(16, (0.4 * (width - 70)) / (domain[1]! - domain[0]!));
      const ended = groups.filter((group) => group.fate === "ends");
      const marks = [
        axis,
        axisY([0, 1], { tickFormat: (lane) => (lane ? "With" : "Against"), tickSize: 0, label: null }),
        link(links, {
          ...{ x1: "x1", y1: "y1", x2: "x2", y2: "y2", curve: "bump-x", stroke: FAINT, strokeOpacity: 0.75 },
          strokeWidth: ({ shared }: { shared: number }) => 1 + (1.4 * radius * shared) / largest,
        }),
        dot(groups, { x: "x", y: "y", r: "size", fill: ({ y }) => GROUP_COLORS[y ? "with" : "against"] }),
        dot(ended, { x: "x", y: "y", dy: -radius - 8, r: 3.5, symbol: "times", stroke: INK }),
      ];
      const scales = { x: { domain }, y: { domain: [-0.45, 1.45] }, r: { domain: [0, largest], range: [0, radius] } };
      return [{ plot: { height: 180, marginTop: 0, marginLeft: 56, marginBottom: 26, ...scales, marks }, hint }];
    },
  };
}
