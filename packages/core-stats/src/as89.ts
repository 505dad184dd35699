// Best and Roberts (1975), "Algorithm AS 89: The upper tail probabilities of Spearman's rho".
import { argumentError, checkChoice, checkInteger } from "./errors.js";
import { popCount } from "./bit-planes.js";
import { normalTail } from "./tails.js";

const ALTERNATIVES = ["two-sided", "greater", "less"] as const;
export type Alternative = (typeof ALTERNATIVES)[number];

// As in R: the series is poor for so few observations.
const LARGEST_EXACT = 9;
const exactLaws = new Map<number, Float64Array>();

const largestS = (n: number): number => (n * (n * n - 1)) / 3;

/** The law of S, the sum of squared rank differences, built up over the sets of ranks already placed. */
function exactLaw(n: number): Float64Array {
  const laws = Array.from({ length: 2 ** n }, () => new Float64Array(largestS(n) + 1));
  laws[0]![0] = 1;
  laws.forEach((law, placed) => {
    const position = popCount(placed);
    for (let rank = 0; rank < n; rank++) {
      if (placed & (1 << rank)) continue;
      const next = laws[placed | (1 << rank)]!;
      const step = (rank - position) ** 2;
      for (let s = 0; s + step < law.length; s++) next[s + step]! += law[s]! / (n - position);
    }
  });
  return laws.at(-1)!;
}

/** P(S >= s), from the Edgeworth series where n is too large to count. */
function upperTail(s: number, n: number): number {
  if (s <= 0) return 1;
  if (s > largestS(n)) return 0;
  if (n <= LARGEST_EXACT) {
    if (!exactLaws.has(n)) exactLaws.set(n, exactLaw(n));
    return exactLaws
      .get(n)!
      .subarray(s)
      .reduce((sum, mass) => sum + mass);
  }
  const b = 1 / n;
  const x = ((2 * (s - 1)) / largestS(n) - 1) * Math.sqrt(n - 1);
  const y = x * x;
  const cubic = 0.0072 - 0.0831 * b + y * b * (0.0131 - 0.00046 * y);
  const linear = -0.0758 + b * (0.1033 + 0.3932 * b) - y * b * (0.0879 + 0.0151 * b - y * cubic);
  const correction = x * b * (0.2274 + b * (0.2531 + 0.1745 * b) + y * linear);
  return Math.max(0, Math.min(1, normalTail(x) + correction * Math.exp(-y / 2)));
}

/**
 * The p-value of Spearman's `rho` over `n` observations. Pass the tie-corrected rho: the raw sum of
 * squared rank differences would reject about half of all independent pairs of signs.
 */
export function as89(rho: number, n: number, alternative: Alternative = "two-sided"): number {
  checkInteger("n", n, 2);
  checkChoice("alternative", alternative, ALTERNATIVES);
  if (!(Math.abs(rho) <= 1)) throw argumentError(`rho is ${rho}; a correlation lies from -1 to 1.`);
  // The law of S is symmetric, so a large rho is as likely as its negative.
  const atMost = (value: number): number => upperTail(Math.round((largestS(n) * (1 - value)) / 2), n);
  if (alternative === "two-sided") return Math.min(1, 2 * atMost(-Math.abs(rho)));
  return atMost(alternative === "less" ? rho : -rho);
}
