// Lillo, Moro, Vaglica and Mantegna (2008), "Specialization and herding behavior of trading firms in a financial market".
import {
  argumentError,
  benjaminiHochberg,
  clampCorrelation,
  isConstant,
  mean,
  SIGNIFICANCE,
  toSignMatrix,
  type SignsInput,
} from "@cotrade/core-stats";
import { checkLength } from "./bins.js";
import { nullScores, type NullOptions, type Statistics } from "./null-scores.js";

/** Buys as the price rises, buys as it falls, or neither beyond chance. */
export type Stance = "trending" | "reversing" | "neutral";

/** One entry per row. */
export interface PriceTest {
  /** Pearson's, of the signs with the returns; 0 for a row that is constant where returns are known. */
  readonly correlations: Float64Array;
  readonly z: Float64Array;
  readonly pValues: Float64Array;
  /** Benjamini-Hochberg, over the rows. */
  readonly qValues: Float64Array;
  readonly stances: readonly Stance[];
}

/** The verdict for a z-score and its corrected p-value. */
export function stanceOf(z: number, qValue: number): Stance {
  if (qValue > SIGNIFICANCE) return "neutral";
  return z > 0 ? "trending" : "reversing";
}

function correlationsWith(returns: ArrayLike<number>): Statistics {
  const known = Int32Array.from(returns, (_, t) => t).filter((t) => Number.isFinite(returns[t]));
  const values = Float64Array.from(known, (t) => returns[t]!);
  if (isConstant(values))
    throw argumentError("The known returns are all the same, so nothing can correlate with them.");
  const centre = mean(values);
  const centred = values.map((value) => value - centre);
  const squares = centred.reduce((sum, value) => sum + value * value, 0);
  return ({ columns, values: signs }, rows, out) => {
    for (const row of rows) {
      let product = 0;
      let net = 0;
      let active = 0;
      for (let k = 0; k < known.length; k++) {
        const sign = signs[row * columns + known[k]!]!;
        product += sign * centred[k]!;
        net += sign;
        active += sign & 1;
      }
      const spread = active - (net * net) / known.length;
      out[row] = spread > 0 ? clampCorrelation(product / Math.sqrt(spread * squares)) : 0;
    }
  };
}

/** Tests each row's signs against the same bin's return. Bins whose return is NaN are left out. */
export function priceTest(signs: SignsInput, returns: ArrayLike<number>, options: NullOptions = {}): PriceTest {
  const matrix = toSignMatrix(signs);
  checkLength("returns", returns, matrix.columns);
  const { observed, z, pValues } = nullScores(matrix, matrix.rows, correlationsWith(returns), options);
  const qValues = benjaminiHochberg(pValues);
  return {
    correlations: observed,
    z,
    pValues,
    qValues,
    stances: Array.from(z, (score, i) => stanceOf(score, qValues[i]!)),
  };
}
