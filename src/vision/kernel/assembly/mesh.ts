import { rounded } from './rounding';

// As in ../../find/plan-view.ts.
const BLOCK_PX = 8;
const KNOT_BYTES = 8;
const PIXEL_BYTES = 12;

function nearestWithin(positions: v128, last: v128): v128 {
  return i32x4.max_s(i32x4.min_s(rounded(positions), last), i32x4.splat(0));
}

function gatherBytes(plane: usize, offsets: v128): v128 {
  let bytes = v128.load8_lane(plane + i32x4.extract_lane(offsets, 0), i32x4.splat(0), 0);
  bytes = v128.load8_lane(plane + i32x4.extract_lane(offsets, 1), bytes, 4);
  bytes = v128.load8_lane(plane + i32x4.extract_lane(offsets, 2), bytes, 8);
  return v128.load8_lane(plane + i32x4.extract_lane(offsets, 3), bytes, 12);
}

/** One coordinate of four places in a block, from that of its first knot, the next, and the one below. */
function placesIn(knot: usize, knotRowBytes: i32, columns: v128, row: f32): v128 {
  const corner = load<f32>(knot);
  const along = (load<f32>(knot + KNOT_BYTES) - corner) / <f32>BLOCK_PX;
  const down = (load<f32>(knot + knotRowBytes) - corner) / <f32>BLOCK_PX;
  return f32x4.add(f32x4.splat(corner + down * row), f32x4.mul(f32x4.splat(along), columns));
}

/**
 * Fills one of three channels of a square picture. Each pixel is the mean of `taps` by `taps` nearest samples.
 * `knots` holds the place in the plane of every eighth pixel of every eighth row, and of those just beyond the last.
 */
export function sampleMesh(
  plane: usize,
  stepX: i32,
  stepY: i32,
  width: i32,
  height: i32,
  gain: f32,
  lift: f32,
  knots: usize,
  side: i32,
  taps: i32,
  out: usize,
): void {
  const knotRowBytes = (side / BLOCK_PX + 1) * KNOT_BYTES;
  const lastX = i32x4.splat(width - 1);
  const lastY = i32x4.splat(height - 1);
  const steps = i32x4.splat((stepX & 0xffff) | (stepY << 16));
  const gains = f32x4.splat(gain / <f32>(taps * taps));
  const tapStep: f32 = 1 / <f32>taps;
  const firstTap: f32 = (tapStep - 1) / 2;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column += 4, out += 4 * PIXEL_BYTES) {
      const knot = knots + (row / BLOCK_PX) * knotRowBytes + (column / BLOCK_PX) * KNOT_BYTES;
      let total = i32x4.splat(0);
      for (let down = 0; down < taps; down++) {
        const rowInBlock = <f32>(row % BLOCK_PX) + firstTap + tapStep * <f32>down;
        for (let across = 0; across < taps; across++) {
          const columnInBlock = <f32>(column % BLOCK_PX) + firstTap + tapStep * <f32>across;
          const columns = f32x4.add(f32x4.splat(columnInBlock), f32x4(0, 1, 2, 3));
          const x = nearestWithin(inline.always(placesIn(knot, knotRowBytes, columns, rowInBlock)), lastX);
          const y = nearestWithin(inline.always(placesIn(knot + 4, knotRowBytes, columns, rowInBlock)), lastY);
          const offsets = i32x4.dot_i16x8_s(v128.or(x, i32x4.shl(y, 16)), steps);
          total = i32x4.add(total, inline.always(gatherBytes(plane, offsets)));
        }
      }
      const levels = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(total), gains), f32x4.splat(lift));
      v128.store32_lane(out, levels, 0);
      v128.store32_lane(out + PIXEL_BYTES, levels, 1);
      v128.store32_lane(out + 2 * PIXEL_BYTES, levels, 2);
      v128.store32_lane(out + 3 * PIXEL_BYTES, levels, 3);
    }
  }
}
