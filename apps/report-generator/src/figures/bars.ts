import type { Histogram } from "@cotrade/core-stats";
import { rectY, type Markish } from "@observablehq/plot";
import type { Hint, Panel } from "./figure.js";

/** One bar of a histogram. */
export interface Bar {
  readonly x1: number;
  readonly x2: number;
  readonly y: number;
}

/** A histogram's bars, with their counts multiplied by `scale`. */
export function barsOf({ from, to, counts }: Histogram, scale = 1): Bar[] {
  const step = (to - from) / counts.length;
  return counts.map((count, k) => ({ x1: from + k * step, x2: from + (k + 1) * step, y: count * scale }));
}

/** The mark that draws bars. */
export function barMark(bars: readonly Bar[], fill: string, fillOpacity = 1): Markish {
  return rectY(bars, { x1: "x1", x2: "x2", y1: 0, y2: "y", fill, fillOpacity });
}

/** A hint for the bar above or below the pointer. */
export function barHint(bars: readonly Bar[], describe: (bar: Bar) => Hint): NonNullable<Panel["hint"]> {
  return ({ x }) => {
    const bar = bars.find(({ x1, x2 }) => x >= x1 && x < x2);
    return bar && describe(bar);
  };
}

/** The height of the tallest bar. */
export function tallest(bars: readonly Bar[]): number {
  return Math.max(...bars.map((bar) => bar.y));
}

/** Points along a function, for a line. */
export function curve(from: number, to: number, height: (x: number) => number): [number, number][] {
  const STEPS = 240;
  return Array.from({ length: STEPS + 1 }, (_, k) => from + ((to - from) * k) / STEPS).map((x) => [x, height(x)]);
}
