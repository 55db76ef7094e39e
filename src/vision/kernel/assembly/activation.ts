/** As in ../pack.ts. */
const MOST_ACTIVATION: i16 = 8191;

/** Eight 32-bit values as activations. */
export function saturated(low: v128, high: v128): v128 {
  const narrow = i16x8.narrow_i32x4_s(low, high);
  return i16x8.min_s(i16x8.max_s(narrow, i16x8.splat(-MOST_ACTIVATION)), i16x8.splat(MOST_ACTIVATION));
}

/** Eight channels' sums as activations: no less than `floor`, and then with the hint added. */
export function activated(low: v128, high: v128, shift: i32, floor: v128, hint: v128): v128 {
  const narrow = i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift));
  return i16x8.min_s(i16x8.add_sat_s(i16x8.max_s(narrow, floor), hint), i16x8.splat(MOST_ACTIVATION));
}
