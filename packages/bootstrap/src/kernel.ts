import { argumentError, pairCount, toSignMatrix, type SignsInput } from "@cotrade/core-stats";
import { KERNEL_BASE64 } from "./generated/kernel.js";

/** What `assembly/index.ts` exports. */
interface KernelExports {
  readonly memory: WebAssembly.Memory;
  readonly signs: { readonly value: number };
  readonly pairSums: { readonly value: number };
  readonly pairSquares: { readonly value: number };
  readonly layOut: (members: number, bins: number, withPairs: boolean) => number;
  readonly seedLanczos: () => void;
  readonly evaluate: (eigenvalues: boolean, pairs: boolean) => number;
  readonly ritzValue: (rank: number) => number;
}

/** Each pair's correlation and its square, summed over surrogates in fixed point, in condensed order. */
export interface PairSums {
  readonly sums: Int32Array;
  readonly squares: Int32Array;
}

/** What a correlation of 1 adds to `sums` and to `squares`. */
export const SUM_UNIT = 32767;
export const SQUARE_UNIT = SUM_UNIT ** 2 / 256;

/** The kernel, laid out for matrices of one size. */
export interface Kernel {
  /** Where the next matrix is written. */
  readonly signs: Int8Array;
  /** Works on `signs`, and adds them to the pair sums if asked. Returns 0 if an entry is no sign. */
  readonly evaluate: KernelExports["evaluate"];
  /** The largest (rank 0) or second largest eigenvalue of the last matrix. */
  eigenvalue(rank: 0 | 1): number;
  pairSums(): PairSums;
}

// The kernel's memory is addressed by 32 bits.
const MAX_MEMBERS = 12_000;
const MAX_CELLS = 5e8;

let compiled: WebAssembly.Module | undefined;
let planner: KernelExports | undefined;

function instantiate(pages: number): KernelExports {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0)));
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  return new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as KernelExports;
}

export function createKernel(members: number, bins: number, withPairs: boolean): Kernel {
  if (members < 2 || bins < 2) {
    throw argumentError(`Eigenvalues need at least 2 members and 2 bins, but there are ${members} and ${bins}.`);
  }
  if (members > MAX_MEMBERS || members * bins > MAX_CELLS) {
    throw argumentError(`${members} x ${bins} is past the limit of ${MAX_MEMBERS} members and ${MAX_CELLS} signs.`);
  }
  // Growing a memory detaches its buffer, after which V8 checks every typed-array access in the thread
  // and the null models run at half speed. So one instance only measures, and the next starts at full size.
  planner ??= instantiate(1);
  const kernel = instantiate(planner.layOut(members, bins, withPairs));
  kernel.layOut(members, bins, withPairs);
  kernel.seedLanczos();
  const { buffer } = kernel.memory;
  const copyPairs = (address: number): Int32Array => new Int32Array(buffer, address >>> 0, pairCount(members)).slice();
  return {
    signs: new Int8Array(buffer, kernel.signs.value, members * bins),
    evaluate: kernel.evaluate,
    eigenvalue: (rank) => Math.max(0, kernel.ritzValue(rank)),
    pairSums: () => ({ sums: copyPairs(kernel.pairSums.value), squares: copyPairs(kernel.pairSquares.value) }),
  };
}

/** The two largest eigenvalues of the members' correlation matrix, to within 1e-4 x the first. */
export function largestEigenvalues(signs: SignsInput): [number, number] {
  const { rows, columns, values } = toSignMatrix(signs);
  const kernel = createKernel(rows, columns, false);
  kernel.signs.set(values);
  kernel.evaluate(true, false);
  return [kernel.eigenvalue(0), kernel.eigenvalue(1)];
}
