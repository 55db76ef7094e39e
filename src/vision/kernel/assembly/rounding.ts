const ROUNDER: f32 = 12582912;

/** Adding 1.5 * 2^23 leaves a float's nearest whole number in its low bits, which is quicker than converting it. */
export function rounded(floats: v128): v128 {
  return i32x4.sub(f32x4.add(floats, f32x4.splat(ROUNDER)), f32x4.splat(ROUNDER));
}
