import type { VNode } from "preact";
import { AMOUNT_RAMP, colorAt } from "../figures/palette.js";
import { decimal } from "../model/format.js";

/** How a cell of a grid looks. Each kind has its own text or pattern, so that colour is never the only signal. */
export interface Look {
  readonly kind: "strong" | "plain" | "skipped" | "with" | "against" | "none";
  readonly text: string;
  readonly style?: { background: string; color: string };
}

/** One entry of a grid's key. */
export interface Meaning {
  readonly looks: readonly Look[];
  readonly meaning: string;
}

// The same in every report, so that two can be compared.
const DARKEST_STRENGTH = 5;

export const PLAIN: Look = { kind: "plain", text: "–" };
export const SKIPPED: Look = { kind: "skipped", text: "" };

/** The cell of a significant sample. */
export function strongLook(strength: number): Look {
  const share = 0.24 + (0.7 * Math.log(strength)) / Math.log(DARKEST_STRENGTH);
  const style = { background: colorAt(AMOUNT_RAMP, share), color: share > 0.69 ? "#fff" : "#000" };
  return { kind: "strong", text: decimal(strength, strength < 9.95 ? 1 : 0), style };
}

/** The key to a grid of verdicts. */
export function verdictMeanings(anySkipped: boolean): Meaning[] {
  return [
    {
      looks: [1.2, 2, 4].map(strongLook),
      meaning: "Significant: the largest eigenvalue as a multiple of its threshold",
    },
    { looks: [PLAIN], meaning: "Not significant" },
    ...(anySkipped ? [{ looks: [SKIPPED], meaning: "Skipped" }] : []),
  ];
}

/** A cell that is no link. */
export function Swatch({ kind, text, style, title }: Look & { title?: string }): VNode {
  return (
    <span class={`cell ${kind}`} style={style} title={title}>
      {text}
    </span>
  );
}

/** What a grid's cells mean. */
export function Key({ meanings }: { meanings: readonly Meaning[] }): VNode {
  return (
    <ul class="key">
      {meanings.map(({ looks, meaning }) => (
        <li>
          {looks.map((look) => (
            <Swatch {...look} />
          ))}
          {meaning}
        </li>
      ))}
    </ul>
  );
}
