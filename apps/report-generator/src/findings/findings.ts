import type { Results } from "@cotrade/study";
import { counted, printable, whole } from "../model/format.js";
import { pairsStandOut, tally } from "./chance.js";
import { extraSentence } from "./extras.js";
import { doesItLast } from "./lasting.js";
import { isItReal } from "./real.js";
import { whoTradesTogether } from "./together.js";

/** One question and its answer. */
export interface FindingSection {
  readonly title: string;
  readonly sentences: readonly string[];
}

export const NOTES = "Notes";
export const SYNTHETIC = "The data is synthetic: these results say nothing about any real market.";

function notes(results: Results): string[] {
  const skipped = `${counted(results.skipped.length, "sample was", "samples were")} too small to analyse.`;
  return [
    ...(results.synthetic ? [SYNTHETIC] : []),
    ...(results.skipped.length > 0 ? [skipped] : []),
    ...results.notes,
  ];
}

/** The answer in one line. */
export function headline(results: Results): string {
  const { significant, widespread, credible } = tally(results);
  if (credible.length === 0) return pairsStandOut(results) ? "Only single pairs move together" : "No structure found";
  if (results.samples.length === 1) return "Members move together";
  if (!widespread) return "Members move together in a few places";
  const total = whole(results.samples.length);
  const share = significant === results.samples.length ? `all ${total}` : `${whole(significant)} of ${total}`;
  return `Members move together in ${share} samples`;
}

/** What a run found, in a few plain sentences. Sections with nothing to say are left out. */
export function findings(results: Results): FindingSection[] {
  const { extras } = results;
  const lasting = doesItLast(results);
  const counts = tally(results);
  return [
    { title: "Who trades together?", sentences: whoTradesTogether(results, counts) },
    { title: "Is it real?", sentences: isItReal(results, counts) },
    { title: "Does it last?", sentences: lasting.answer },
    {
      title: "Beyond the paper",
      sentences: extras?.wanted.map((extra) => extraSentence(results, extras, extra)) ?? [],
    },
    { title: NOTES, sentences: [...notes(results), ...lasting.notes] },
  ]
    .filter(({ sentences }) => sentences.length > 0)
    .map(({ title, sentences }) => ({ title, sentences: sentences.map(printable) }));
}
