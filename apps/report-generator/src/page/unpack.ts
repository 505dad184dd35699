import type { Sample } from "@cotrade/study";
import { swapFractions, type Outline, type Payload } from "../document/payload.js";
import { correlationsOf } from "../model/correlations.js";

function bytesOf(block: keyof Payload): Uint8Array<ArrayBuffer> {
  const binary = atob(document.getElementById(block)!.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let k = 0; k < bytes.length; k++) bytes[k] = binary.charCodeAt(k);
  return bytes;
}

function textOf(block: keyof Payload): Promise<string> {
  return new Response(new Blob([bytesOf(block)]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

/** The pairs' correlations are worked out when they are first read. */
function withCorrelations(sample: Sample): Sample {
  const { a, b } = sample.pairs;
  let values: number[] | undefined;
  const get = (): number[] => (values ??= a.map((first, k) => correlationsOf(sample)(first, b[k]!)));
  Object.defineProperty(sample.pairs, "correlation", { get });
  return sample;
}

/** Reads back what `pack` put in the file. */
export async function unpack(): Promise<Outline> {
  const [outline, signs] = await Promise.all([textOf("outline"), textOf("signs")]);
  const { results, summary } = JSON.parse(outline) as Outline;
  const fractions = new Float64Array(bytesOf("fractions").buffer);
  let [signsRead, fractionsRead] = [0, 0];
  const samples = results.samples.map((bare) => {
    const rows = bare.members.map(() => signs.slice(signsRead, (signsRead += bare.bins.length)));
    const next = ([length]: number[]): number[] =>
      Array.from(fractions.subarray(fractionsRead, (fractionsRead += length!)));
    return withCorrelations(swapFractions({ ...bare, signs: rows }, next));
  });
  return { results: { ...results, samples }, summary };
}
