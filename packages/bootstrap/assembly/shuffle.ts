// The `shuffle` null, for eight members at a time: each bin takes, at random, one of the
// member's buys, sales and zeros that are left.
import { transpose } from "./transpose";
import {
  bins,
  members,
  memberStride,
  pages,
  randomWords,
  reserve,
  reserveWorkspace,
  signs,
  transposed,
} from "./workspace";

/** u16 per member. */
let buyCounts: usize = 0;
let tradeCounts: usize = 0;

export function layOutShuffle(memberCount: i32, binCount: i32): i32 {
  reserveWorkspace(memberCount, binCount, false);
  buyCounts = reserve(2 * memberStride);
  tradeCounts = reserve(2 * memberStride);
  return pages();
}

/** Reads the observed matrix at `signs`. */
export function prepareShuffle(): void {
  for (let member = 0; member < members; member++) {
    let buys = 0;
    let trades = 0;
    for (let bin = 0; bin < bins; bin++) {
      const sign = load<i8>(signs + member * bins + bin);
      buys += i32(sign > 0);
      trades += i32(sign != 0);
    }
    store<u16>(buyCounts + 2 * member, buys);
    store<u16>(tradeCounts + 2 * member, trades);
  }
}

/** Writes a surrogate to `signs`. 16 random words seed four of Doty-Humphrey's sfc32 generators, one to a lane. */
export function shuffle(): void {
  let a = v128.load(randomWords);
  let b = v128.load(randomWords, 16);
  let c = v128.load(randomWords, 32);
  let counter = v128.load(randomWords, 48);
  const one = i32x4.splat(1);
  const lowHalves = i32x4.splat(0xffff);
  // Flipping the top bit lets the quick signed comparison order unsigned numbers.
  const topBit = i16x8.splat(-0x8000);
  const stride: usize = memberStride;
  for (let member = 0; member < members; member += 8) {
    let buys = v128.xor(v128.load(buyCounts + 2 * member), topBit);
    let trades = v128.xor(v128.load(tradeCounts + 2 * member), topBit);
    let left = i32x4.splat(bins);
    for (let to = transposed + member, end = to + bins * stride; to < end; to += stride) {
      const word = i32x4.add(i32x4.add(a, b), counter);
      counter = i32x4.add(counter, one);
      a = v128.xor(b, i32x4.shr_u(b, 9));
      b = i32x4.add(c, i32x4.shl(c, 3));
      c = i32x4.add(v128.or(i32x4.shl(c, 21), i32x4.shr_u(c, 11)), word);

      // Only the kind of the choice matters, so 16 bits give each kind its chance to within 2^-16.
      const even = i32x4.shr_u(i32x4.mul(v128.and(word, lowHalves), left), 16);
      const odd = v128.andnot(i32x4.mul(i32x4.shr_u(word, 16), left), lowHalves);
      const choice = v128.xor(v128.or(even, odd), topBit);
      const isBuy = i16x8.lt_s(choice, buys);
      const isTrade = i16x8.lt_s(choice, trades);
      buys = i16x8.add(buys, isBuy);
      trades = i16x8.add(trades, isTrade);
      left = i32x4.sub(left, one);
      const sign = i16x8.sub(isTrade, i16x8.add(isBuy, isBuy));
      v128.store64_lane(to, i8x16.narrow_i16x8_s(sign, sign), 0);
    }
  }
  transpose(transposed, bins, stride, signs, members, bins);
}
