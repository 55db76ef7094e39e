import { saturated } from './activation';
import { sumOfLanes } from './lanes';
import { rounded } from './rounding';

// As in ../../pose/crop.ts.
const COLOR_BOOST: f32 = 2;
const LEAST_CONTRAST: f32 = 5;

const PIXEL_BYTES = 6;

/** How far `count` floats lie from `center`, on average. */
function meanDistance(values: usize, count: i32, center: f32): f32 {
  const end = values + 4 * count;
  const centers = f32x4.splat(center);
  // Two sums, so that each addition need not wait for the last.
  let even = f32x4.splat(0);
  let odd = even;
  for (; values + 32 <= end; values += 32) {
    even = f32x4.add(even, f32x4.abs(f32x4.sub(v128.load(values), centers)));
    odd = f32x4.add(odd, f32x4.abs(f32x4.sub(v128.load(values, 16), centers)));
  }
  let total = sumOfLanes(f32x4.add(even, odd));
  for (; values < end; values += 4) total += abs(load<f32>(values) - center);
  return total / <f32>count;
}

function scaled(values: usize, mean: f32, gain: f32): v128 {
  return rounded(f32x4.mul(f32x4.sub(v128.load(values), f32x4.splat(mean)), f32x4.splat(gain)));
}

/**
 * Turns three planes of samples, one after another, into a network's input: without their means, at a standard
 * contrast, and as 16-bit pixels in which `unit` stands for 1, inside a border of zeros.
 */
export function normalizeCrop(luma: usize, columns: i32, rows: i32, unit: f32, out: usize): void {
  const count = columns * rows;
  const cb = luma + 4 * count;
  const cr = cb + 4 * count;
  // No sample is negative, so its distance from zero is itself.
  const lumaMean = meanDistance(luma, count, 0);
  const cbMean = meanDistance(cb, count, 0);
  const crMean = meanDistance(cr, count, 0);
  const colorSpread = meanDistance(cb, count, cbMean) + meanDistance(cr, count, crMean);
  const lumaGain = unit / ((meanDistance(luma, count, lumaMean) + COLOR_BOOST * colorSpread) / 3 + LEAST_CONTRAST);
  const colorGain = COLOR_BOOST * lumaGain;

  const rowBytes = (columns + 2) * PIXEL_BYTES;
  memory.fill(out, 0, rowBytes + PIXEL_BYTES);
  for (let row = 0; row < rows; row++) {
    const rowStart = out + (row + 1) * rowBytes + PIXEL_BYTES;
    const rowEnd = rowStart + columns * PIXEL_BYTES;
    for (let to = rowStart, from = 4 * row * columns; to < rowEnd; to += 4 * PIXEL_BYTES, from += 16) {
      const lumaAndCb = saturated(
        inline.always(scaled(luma + from, lumaMean, lumaGain)),
        inline.always(scaled(cb + from, cbMean, colorGain)),
      );
      const wideCr = inline.always(scaled(cr + from, crMean, colorGain));
      const crTwice = saturated(wideCr, wideCr);
      v128.store(to, v128.shuffle<i16>(lumaAndCb, crTwice, 0, 4, 8, 1, 5, 9, 2, 6));
      v128.store64_lane(to + 16, v128.shuffle<i16>(lumaAndCb, crTwice, 10, 3, 7, 11, 0, 0, 0, 0), 0);
    }
    // This row's right border and the next one's left.
    v128.store(rowEnd, i32x4.splat(0));
  }
  memory.fill(out + (rows + 1) * rowBytes, 0, rowBytes);
}
