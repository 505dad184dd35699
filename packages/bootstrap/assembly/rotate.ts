// The `rotate` null. Each row's trades are kept side by side, twice round. Any 16 of them in a row are
// spread over the next 16 bins by one swizzle, which leaves zeros where the member did not trade.
import { bins, members, pages, randomWords, reserve, reserveWorkspace, roundUp, signs } from "./workspace";

let blocksPerRow = 0;
/** i8, with 2 x bins + 16 to a row. */
let trades: usize = 0;
/** u32 per member. */
let tradeCounts: usize = 0;
/** For every 16 bins: the trade that each takes, and how many they take in all. */
let swizzles: usize = 0;
let taken: usize = 0;

export function layOutRotation(memberCount: i32, binCount: i32): i32 {
  reserveWorkspace(memberCount, binCount, false);
  blocksPerRow = roundUp(bins, 16) / 16;
  trades = reserve(members * (2 * bins + 16));
  tradeCounts = reserve(4 * members);
  swizzles = reserve(16 * members * blocksPerRow);
  taken = reserve(members * blocksPerRow);
  return pages();
}

/** Reads the observed matrix at `signs`. */
export function prepareRotation(): void {
  memory.fill(swizzles, 0xff, 16 * members * blocksPerRow);
  for (let member = 0; member < members; member++) {
    const own = trades + member * (2 * bins + 16);
    let count = 0;
    for (let bin = 0; bin < bins; bin++) {
      const sign = load<i8>(signs + member * bins + bin);
      if (sign == 0) continue;
      const block = member * blocksPerRow + (bin >> 4);
      store<u8>(swizzles + 16 * block + (bin & 15), load<u8>(taken + block));
      store<u8>(taken + block, load<u8>(taken + block) + 1);
      store<i8>(own + count++, sign);
    }
    memory.copy(own + count, own, count);
    store<u32>(tradeCounts + 4 * member, count);
  }
}

/** Writes a surrogate to `signs`, with one random word for each member's offset. */
export function rotate(): void {
  const length = bins;
  let swizzle = swizzles;
  let advance = taken;
  for (let member = 0; member < members; member++) {
    const offset = (<u64>load<u32>(randomWords + 4 * member) * <u64>load<u32>(tradeCounts + 4 * member)) >> 32;
    let from = trades + member * (2 * length + 16) + <usize>offset;
    for (let to = signs + member * length, end = to + length; to < end; to += 16, swizzle += 16) {
      v128.store(to, i8x16.swizzle(v128.load(from), v128.load(swizzle)));
      from += load<u8>(advance++);
    }
  }
}
