/** Finds the smallest of some changing keys; among equal ones, the first. */
export interface Tournament {
  /** Padded with Infinity to a power of two. */
  readonly keys: Float64Array;
  /** A binary tree of indices into `keys`, with the overall winner at 1. */
  readonly winners: Int32Array;
}

/** A tournament of `size` keys, all Infinity. */
export function createTournament(size: number): Tournament {
  const width = 2 ** Math.ceil(Math.log2(Math.max(2, size)));
  const winners = new Int32Array(2 * width);
  for (let i = 0; i < width; i++) winners[width + i] = i;
  for (let node = width - 1; node > 0; node--) winners[node] = winners[2 * node]!;
  return { keys: new Float64Array(width).fill(Infinity), winners };
}

/** Changes one key, and replays its matches. */
export function setKey({ keys, winners }: Tournament, index: number, key: number): void {
  keys[index] = key;
  for (let node = (keys.length + index) >> 1; node > 0; node >>= 1) {
    const left = winners[2 * node]!;
    const right = winners[2 * node + 1]!;
    winners[node] = left + (right - left) * Number(keys[right]! < keys[left]!);
  }
}
