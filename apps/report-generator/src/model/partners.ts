import { correlationsOf } from "./correlations.js";
import { memberKey } from "./members.js";
import type { Member } from "./roster.js";
import { namedPairIndices } from "./samples.js";

/** Another member, over the samples that it shares with the given one. */
export interface Partner {
  readonly key: string;
  samples: number;
  /** In how many the pair is named. */
  named: number;
  correlationSum: number;
}

/** Everyone who shares a sample with a member. */
export function partnersOf(member: Member): Partner[] {
  const partners = new Map<string, Partner>();
  for (const { sample, index } of member.appearances) {
    const correlation = correlationsOf(sample);
    const present = sample.members.map((_, other) => {
      const key = memberKey(sample, other);
      if (!partners.has(key)) partners.set(key, { key, samples: 0, named: 0, correlationSum: 0 });
      const partner = partners.get(key)!;
      partner.samples++;
      partner.correlationSum += correlation(index, other);
      return partner;
    });
    const { a, b } = sample.pairs;
    for (const k of namedPairIndices(sample)) {
      if (a[k] === index || b[k] === index) present[a[k]! + b[k]! - index]!.named++;
    }
  }
  partners.delete(member.key);
  return [...partners.values()];
}
