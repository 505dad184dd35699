import * as z from "zod";
import { count, numbers } from "./fields.js";

const side = z.enum(["with", "against"]);
/** Buys as the price rises, buys as it falls, or neither beyond chance. */
const stance = z.enum(["trending", "reversing", "neutral"]);

/** Signs against the same bin's return. Members and groups are corrected together. */
const price = z.object({
  /** The last price of each bin; null where unknown. */
  close: z.array(z.number().nullable()),
  members: z.object({ correlation: numbers, z: numbers, qValue: numbers, stance: z.array(stance) }),
  /** A group's sign is that of the sum of its members' signs. Empty where the sample has no groups. */
  groups: z.array(z.object({ group: side, correlation: z.number(), z: z.number(), qValue: z.number(), stance })),
});

const lead = {
  /** Of the leader's sign with the follower's in the next bin. Negative where the follower does the opposite. */
  correlation: z.number(),
  /** Of the follower's sign with the leader's in the next bin. The test is of the difference. */
  reverse: z.number(),
  pValue: z.number(),
  qValue: z.number(),
};

const leadLag = z.object({
  pairsTested: count,
  /** Only the named pairs, strongest first. */
  pairs: z.array(z.object({ leader: count, follower: count, ...lead })),
  /** Null unless the sample has both groups. A finding only if `named`. */
  groups: z.object({ leader: side, follower: side, ...lead, named: z.boolean() }).nullable(),
});

const network = z.object({
  test: z.enum(["correlation", "hypergeometric"]),
  /** Pairs that passed the test, with a < b. */
  links: z.object({
    a: numbers,
    b: numbers,
    /** Null under `correlation`, where the links are the sample's named pairs and have their q-values. */
    qValue: numbers.nullable(),
    /** Of the value that either traded, the share traded with the other. Null unless trades name both sides. */
    mutualShare: numbers.nullable(),
  }),
  /** Each member's, numbered from 1 by falling size; 0 for a member without links. */
  communities: numbers,
  /** Null without links. */
  modularity: z.number().nullable(),
  /** The minimum spanning tree of all members, with a < b. */
  spanningTree: z.object({ a: numbers, b: numbers, distance: numbers }),
});

/** What survives when whole days are resampled. Shares run from 0 to 1. */
const support = z.object({
  resamples: count,
  days: count,
  /** How often each member keeps its group. Null where the sample has no groups. */
  members: numbers.nullable(),
  /** The branches just under the three highest merges, single members aside. */
  branches: z.array(
    z.object({
      /** As numbered in the sample's `tree`. */
      node: count,
      size: count,
      /** How often exactly these members form a branch. */
      exact: z.number(),
      /** The mean Jaccard overlap with the most similar branch. */
      overlap: z.number(),
    }),
  ),
});

const reason = z.string().optional();

/** An extra is absent if it was not asked for, or could not run. Members are indices into the sample's `members`. */
export const sampleExtrasSchema = z.object({
  price: price.optional(),
  leadLag: leadLag.optional(),
  network: network.optional(),
  support: support.optional(),
  /** Why an extra that was asked for is absent. */
  notRun: z.object({ price: reason, support: reason }),
});

const seriesKey = { instrument: z.string(), venue: z.string() };

/** The extras across samples. Members are identities, as in a sample's `identities`. */
export const runExtrasSchema = z.object({
  wanted: z.array(z.enum(["price", "lead-lag", "network", "support"])),
  /** Each member's stance over all its periods, corrected within the instrument and venue. */
  price: z
    .array(
      z.object({
        ...seriesKey,
        member: z.string(),
        periods: count,
        meanCorrelation: z.number(),
        qValue: z.number(),
        stance,
      }),
    )
    .optional(),
  /** Pairs named in more than one period, most often first. A count, not a further test. */
  leaders: z
    .array(
      z.object({
        ...seriesKey,
        leader: z.string(),
        follower: z.string(),
        namedPeriods: count,
        /** In which both were tested. */
        periods: count,
        meanCorrelation: z.number(),
      }),
    )
    .optional(),
  /** Pairs linked in more of a venue's samples than chance allows, strongest first. */
  recurringPairs: z
    .array(
      z.object({
        venue: z.string(),
        a: z.string(),
        b: z.string(),
        linkedSamples: count,
        /** In which both were present. */
        samples: count,
        /** In which they were linked. */
        instruments: count,
        expected: z.number(),
        pValue: z.number(),
        /** Holm's. */
        pAdjusted: z.number(),
      }),
    )
    .optional(),
  /** Each reason why an extra did not run, and for how many samples. */
  notRun: z.array(z.object({ extra: z.string(), reason: z.string(), samples: count })),
});

export type SampleExtras = z.infer<typeof sampleExtrasSchema>;
export type RunExtras = z.infer<typeof runExtrasSchema>;
export type ExtraName = RunExtras["wanted"][number];
