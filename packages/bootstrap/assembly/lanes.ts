// Small operations on vectors. The shuffles are those that processors do in one instruction.

export function zipLow8(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

export function zipHigh8(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

export function zipLow16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

export function zipHigh16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

export function zipLow64(a: v128, b: v128): v128 {
  return v128.shuffle<u64>(a, b, 0, 2);
}

export function zipHigh64(a: v128, b: v128): v128 {
  return v128.shuffle<u64>(a, b, 1, 3);
}

function foldPair(a: v128, b: v128): v128 {
  return f32x4.add(v128.shuffle<u32>(a, b, 0, 4, 1, 5), v128.shuffle<u32>(a, b, 2, 6, 3, 7));
}

/** The sums of four float vectors, one in each lane. */
export function laneSums(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = foldPair(a, b);
  const cd = foldPair(c, d);
  return f32x4.add(zipLow64(ab, cd), zipHigh64(ab, cd));
}

export function laneSum(a: v128): f32 {
  const halves = f32x4.add(a, zipHigh64(a, a));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** Rounds eight floats to 16-bit integers. */
export function roundToShorts(low: v128, high: v128): v128 {
  // Adding 1.5 x 2^23 leaves the nearest integer in a float's low bits, far faster than converting.
  const shifter = f32x4.splat(12582912);
  return i16x8.narrow_i32x4_s(
    i32x4.sub(f32x4.add(low, shifter), shifter),
    i32x4.sub(f32x4.add(high, shifter), shifter),
  );
}

export function lowFloats(shorts: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(shorts));
}

export function highFloats(shorts: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(shorts));
}

/** sum + a x b. */
export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** sum - a x b. */
export function subtractProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.sub(sum, f32x4.mul(a, b));
}
