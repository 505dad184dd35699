import { toCorrelationMatrix, type SquareInput } from "@cotrade/core-stats";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { orient, snapZeros } from "./conventions.js";

export interface Spectrum {
  /** Largest first. */
  readonly eigenvalues: Float64Array;
  /** `eigenvectors[k]` belongs to `eigenvalues[k]`. Each has length 1 and mostly positive loadings. */
  readonly eigenvectors: Float64Array[];
}

/** All eigenvalues and eigenvectors. Where the first eigenvector is enough, `leadingSpectrum` is far faster. */
export function spectrum(correlations: SquareInput): Spectrum {
  const { size, values } = toCorrelationMatrix(correlations);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(Matrix.from1DArray(size, size, values), {
    assumeSymmetric: true,
  });
  const order = [...realEigenvalues.keys()].sort((a, b) => realEigenvalues[b]! - realEigenvalues[a]!);
  return {
    eigenvalues: snapZeros(Float64Array.from(order, (k) => realEigenvalues[k]!)),
    eigenvectors: order.map((k) => orient(Float64Array.from(eigenvectorMatrix.getColumn(k)))),
  };
}
