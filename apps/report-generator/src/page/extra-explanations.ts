import type { RunExtras } from "@cotrade/study";
import type { Explanation } from "./explanations.js";

/** Each extra in plain words, under the question that it answers. */
export const EXTRAS: Record<RunExtras["wanted"][number], Explanation & { question: string }> = {
  price: {
    question: "Who trades with the price?",
    title: "Trending and reversing",
    shows:
      "A trending member buys in the bins in which the price rises, and a reversing one in those in which it falls. " +
      "The test is corrected for the number of members.",
    limits: "Within one bin it cannot tell whether a member follows the price or moves it.",
  },
  "lead-lag": {
    question: "Who moves first?",
    title: "Lead and lag",
    shows:
      "A leader's direction in one bin comes before its follower's in the next more than the reverse, corrected for " +
      "all pairs. A negative correlation means that the follower does the opposite.",
    limits: "Coming first is not causing: both may react to the same news at different speeds.",
  },
  network: {
    question: "Who is linked to whom?",
    title: "The network",
    shows:
      "A link is a pair that passed its test. A recurring pair is linked in more samples than chance allows. The " +
      "mutual share is how much of the two members' trading was with each other.",
    limits: "Communities are a description, not a test: any network can be divided.",
  },
  support: {
    question: "How sure are the groups?",
    title: "Support",
    shows:
      "Whole days are drawn again with replacement. Support is how often a member's group, or a branch, comes back.",
    limits: "It is no p-value. A large branch rarely returns exactly, so its overlap says more.",
  },
};
