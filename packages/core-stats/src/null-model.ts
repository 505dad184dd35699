import type { Random } from "./random.js";
import type { SignMatrix } from "./sign-matrix.js";

/**
 * Writes one surrogate into `out`, row after row like the matrix's `values`. At first `out` holds
 * the observed signs and later the previous surrogate, so cells that never change need no writing.
 */
export type DrawSurrogate = (out: Int8Array, random: Random) => void;

/** A way to make sign matrices that keep each member's habits but lose any co-movement. */
export interface NullModel {
  readonly description: string;
  /** Called before the surrogates of a sample are drawn. Must not change the matrix. */
  readonly prepare: (matrix: SignMatrix) => DrawSurrogate;
}
