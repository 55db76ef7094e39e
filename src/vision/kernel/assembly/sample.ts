// Positions are 16.16 fixed point, and a sample's weights have eight bits.
const ONE_PIXEL: f64 = 65536;
const HALF_WEIGHT_STEP: f64 = 128;
const CACHE_LINE_BYTES = 64;

/** Four bytes from each of four places. */
function gather(plane: usize, a: i32, b: i32, c: i32, d: i32): v128 {
  const two = v128.load32_lane(plane + b, v128.load32_zero(plane + a), 1);
  return v128.load32_lane(plane + d, v128.load32_lane(plane + c, two, 2), 3);
}

/** The lowest and the highest whole position that a lattice reaches on one axis, within the plane. */
function lowest(first: f64, byColumns: f64, byRows: f64, size: i32): i32 {
  return min(max(<i32>(first + min(byColumns, 0) + min(byRows, 0)), 0), size - 1);
}
function highest(first: f64, byColumns: f64, byRows: f64, size: i32): i32 {
  return min(max(<i32>(first + max(byColumns, 0) + max(byRows, 0)), 0), size - 1);
}

/** Reads a byte from each cache line of a box. These misses overlap, where the sampler's own would come in turn. */
function warm(corner: usize, bytes: i32, rows: i32, stride: i32): i32 {
  let total = 0;
  for (let row = 0; row < rows; row++, corner += stride) {
    for (let at = 0; at < bytes; at += CACHE_LINE_BYTES) total += load<u8>(corner + at);
    total += load<u8>(corner + bytes);
  }
  return total;
}

/**
 * Samples a plane on a lattice, four at a time, into rows of floats; beyond the plane, its edge goes on.
 * `stepX` is 1 or 2 and `stepY` is positive. It reads a row past the plane, to no effect, and writes up to three
 * floats past the last row.
 */
export function sampleBilinear(
  plane: usize,
  stepX: i32,
  stepY: i32,
  width: i32,
  height: i32,
  gain: f32,
  lift: f32,
  firstX: f64,
  firstY: f64,
  alongX: f64,
  alongY: f64,
  acrossX: f64,
  acrossY: f64,
  columns: i32,
  rows: i32,
  out: usize,
): void {
  const left = lowest(firstX, alongX * columns, acrossX * rows, width);
  const right = highest(firstX, alongX * columns, acrossX * rows, width);
  const top = lowest(firstY, alongY * columns, acrossY * rows, height);
  const bottom = highest(firstY, alongY * columns, acrossY * rows, height);
  // Stored only so that the compiler keeps the reads.
  store<i32>(out, warm(plane + left * stepX + top * stepY, (right - left) * stepX, bottom - top + 1, stepY));

  const zero = i32x4.splat(0);
  const lowByte = i32x4.splat(0xff);
  const lastX = i32x4.splat((width - 1) << 16);
  const lastY = i32x4.splat((height - 1) << 16);
  const steps = i32x4.splat(stepX | (stepY << 16));
  // Widens the first byte of each lane, and its right-hand neighbor, to 16 bits. An index of 0x80 gives zero.
  const neighbors = i32x4.add(i32x4(0x80008000, 0x80048004, 0x80088008, 0x800c800c), i32x4.splat(stepX << 16));
  const nextX = i32x4.splat(<i32>nearest(alongX * ONE_PIXEL));
  const nextY = i32x4.splat(<i32>nearest(alongY * ONE_PIXEL));
  const lanesX = i32x4.mul(nextX, i32x4(0, 1, 2, 3));
  const lanesY = i32x4.mul(nextY, i32x4(0, 1, 2, 3));
  const fourX = i32x4.shl(nextX, 2);
  const fourY = i32x4.shl(nextY, 2);
  const gains = f32x4.splat(gain / 65536);
  const lifts = f32x4.splat(lift);

  for (let row = 0; row < rows; row++) {
    let xs = i32x4.add(lanesX, i32x4.splat(<i32>((firstX + acrossX * row) * ONE_PIXEL + HALF_WEIGHT_STEP)));
    let ys = i32x4.add(lanesY, i32x4.splat(<i32>((firstY + acrossY * row) * ONE_PIXEL + HALF_WEIGHT_STEP)));
    const rowEnd = out + 4 * columns;
    for (; out < rowEnd; out += 16) {
      const x = i32x4.max_s(i32x4.min_s(xs, lastX), zero);
      const y = i32x4.max_s(i32x4.min_s(ys, lastY), zero);
      const offsets = i32x4.dot_i16x8_s(v128.shuffle<i16>(x, y, 1, 9, 3, 11, 5, 13, 7, 15), steps);
      const a = i32x4.extract_lane(offsets, 0);
      const b = i32x4.extract_lane(offsets, 1);
      const c = i32x4.extract_lane(offsets, 2);
      const d = i32x4.extract_lane(offsets, 3);
      const rightward = v128.and(i32x4.shr_u(x, 8), lowByte);
      const downward = v128.and(i32x4.shr_u(y, 8), lowByte);
      const weights = v128.or(i32x4.sub(i32x4.splat(256), rightward), i32x4.shl(rightward, 16));
      const upper = i32x4.dot_i16x8_s(i8x16.swizzle(inline.always(gather(plane, a, b, c, d)), neighbors), weights);
      const lower = i32x4.dot_i16x8_s(
        i8x16.swizzle(inline.always(gather(plane + stepY, a, b, c, d)), neighbors),
        weights,
      );
      const blend = i32x4.add(i32x4.shl(upper, 8), i32x4.mul(i32x4.sub(lower, upper), downward));
      v128.store(out, f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(blend), gains), lifts));
      xs = i32x4.add(xs, fourX);
      ys = i32x4.add(ys, fourY);
    }
    out = rowEnd;
  }
}
