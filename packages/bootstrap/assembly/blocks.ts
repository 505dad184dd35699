// Arithmetic on blocks of two float vectors, which alternate every four entries, and on their single vectors.
import { addProduct, laneSum, laneSums, subtractProduct } from "./lanes";
import { blockBytes, dimension } from "./workspace";

let noiseState: u32 = 0;

export function seedNoise(seed: u32): void {
  noiseState = seed;
}

export function addNoise(vector: usize, size: f32): void {
  for (let k = 0; k < dimension; k++) {
    noiseState = noiseState * 1664525 + 1013904223;
    const mixed = (noiseState ^ (noiseState >> 15)) * 0x2c1b3c6d;
    const at = vector + 32 * (k >> 2) + 4 * (k & 3);
    store<f32>(at, load<f32>(at) + (size * <f32>(<i32>mixed)) / 2147483648);
  }
}

export function dot(a: usize, b: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0, end = blockBytes; at < end; at += 32)
    sum = addProduct(sum, v128.load(a + at), v128.load(b + at));
  return laneSum(sum);
}

export function subtractMultiple(vector: usize, factor: f32, other: usize): void {
  for (let at: usize = 0, end = blockBytes; at < end; at += 32) {
    v128.store(vector + at, subtractProduct(v128.load(vector + at), f32x4.splat(factor), v128.load(other + at)));
  }
}

export function scaleBy(vector: usize, factor: f32): void {
  for (let at: usize = 0, end = blockBytes; at < end; at += 32) {
    v128.store(vector + at, f32x4.mul(v128.load(vector + at), f32x4.splat(factor)));
  }
}

/**
 * Takes multiples of block `a` from `block`, and returns the dot products of block `b` with what is left. Both the
 * factors and the result pair first with first, first with second, second with first and second with second.
 */
export function subtractBlock(a: usize, factors: v128, block: usize, b: usize): v128 {
  const f00 = v128.shuffle<f32>(factors, factors, 0, 0, 0, 0);
  const f01 = v128.shuffle<f32>(factors, factors, 1, 1, 1, 1);
  const f10 = v128.shuffle<f32>(factors, factors, 2, 2, 2, 2);
  const f11 = v128.shuffle<f32>(factors, factors, 3, 3, 3, 3);
  let s00 = f32x4.splat(0), s01 = s00, s10 = s00, s11 = s00; // prettier-ignore
  const end = a + blockBytes;
  do {
    const a0 = v128.load(a);
    const a1 = v128.load(a, 16);
    const first = subtractProduct(subtractProduct(v128.load(block), f00, a0), f10, a1);
    const second = subtractProduct(subtractProduct(v128.load(block, 16), f01, a0), f11, a1);
    v128.store(block, first);
    v128.store(block, second, 16);
    const b0 = v128.load(b);
    const b1 = v128.load(b, 16);
    s00 = addProduct(s00, b0, first);
    s01 = addProduct(s01, b0, second);
    s10 = addProduct(s10, b1, first);
    s11 = addProduct(s11, b1, second);
    a += 32;
    b += 32;
    block += 32;
  } while (a < end);
  return inline.always(laneSums(s00, s01, s10, s11));
}
