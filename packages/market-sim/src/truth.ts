import { codesIn, OCCASIONAL_MEMBERS, restingMembers } from "./codes.js";
import type { Market } from "./market.js";
import type { Settings } from "./options/index.js";
import type { Venue } from "./venue.js";

/** What was planted in one instrument and venue. Members go by their true names. */
export interface VenueTruth {
  instrument: string;
  venue: string;
  members: string[];
  /** Against the majority in every month. */
  minority: string[];
  following: { leader: string; follower: string }[];
  /** The correlation of the price's moves with this venue's factor, which the group `with` follows. */
  priceImpact: number;
  periods: {
    period: string;
    with: string[];
    against: string[];
    /** Who has an order that rests from this period into the next. */
    resting: string[];
  }[];
}

/** Everything that was planted. */
export interface Truth {
  synthetic: true;
  settings: Settings;
  /** They only trade in bins where all others are on one side. */
  occasionalMembers: string[];
  /** Where codes are scrambled: for each month, the true name behind each code. */
  identities: { period: string; members: Record<string, string> }[];
  series: VenueTruth[];
}

function venueTruth({ settings, months, members }: Market, venue: Venue, isFirst: boolean): VenueTruth {
  const own = members.slice(0, venue.members);
  return {
    instrument: venue.instrument,
    venue: venue.name,
    members: own,
    minority: venue.strength > 0 ? own.slice(0, settings.minority) : [],
    following: venue.following.map(({ leader, follower }) => ({ leader: own[leader]!, follower: own[follower]! })),
    priceImpact: isFirst ? settings.priceImpact : 0,
    periods: months.map(({ period }, month) => ({
      period,
      with: own.filter((_, i) => venue.sides[month]![i] === 1),
      against: own.filter((_, i) => venue.sides[month]![i] === -1),
      resting: isFirst ? restingMembers(settings, venue, month).map((member) => own[member]!) : [],
    })),
  };
}

/** The truth behind a market's files. */
export function truthOf(market: Market): Truth {
  const { settings, months, members } = market;
  const identities = (settings.scramble ? months : []).map(({ period }, month) => ({
    period,
    members: Object.fromEntries(codesIn(settings, members, month).map((code, i) => [code, members[i]!])),
  }));
  return {
    synthetic: true,
    settings,
    occasionalMembers: members.slice(-OCCASIONAL_MEMBERS),
    identities,
    series: market.instruments.flatMap((venues) => venues.map((venue, k) => venueTruth(market, venue, k === 0))),
  };
}
