import { sumOfLanes } from './lanes';

// As in ../../pose/patch-sums.ts.
const OUTLIER: f32 = 10;
const SLOPE_SHARE: f32 = 0.1;

function total(values: usize, count: i32): f32 {
  let sums = f32x4.splat(0);
  for (const end = values + 4 * count; values < end; values += 16) sums = f32x4.add(sums, v128.load(values));
  return sumOfLanes(sums);
}

function plusProduct(sums: v128, a: v128, b: v128): v128 {
  return f32x4.add(sums, f32x4.mul(a, b));
}

/** The mean slope of the template and the patch at four places, from the samples `step` bytes to either side. */
function slope(template: usize, patch: usize, gain: v128, step: i32): v128 {
  const ofTemplate = f32x4.sub(v128.load(template + step), v128.load(template - step));
  const ofPatch = f32x4.sub(v128.load(patch + step), v128.load(patch - step));
  return f32x4.mul(plusProduct(ofTemplate, gain, ofPatch), f32x4.splat(0.25));
}

/**
 * Writes the eleven sums from which a patch is aligned with a template. Both are rows of floats, whose count is a
 * multiple of four, as is a row's length without its two ends.
 */
export function comparePatches(template: usize, patch: usize, width: i32, height: i32, out: usize): void {
  const gain = f32x4.splat(total(template, width * height) / total(patch, width * height));
  const zero = f32x4.splat(0);
  // prettier-ignore
  let xx = zero, xy = zero, xt = zero, yy = zero, yt = zero, tt = zero, xe = zero, ye = zero, te = zero, ee = zero;
  let weights = zero;
  for (let row = 1; row < height - 1; row++) {
    const down = f32x4.splat(<f32>row - <f32>(height - 1) / 2);
    for (let column = 1; column < width - 1; column += 4) {
      const at = 4 * (row * width + column);
      const along = f32x4.add(f32x4.splat(<f32>column - <f32>(width - 1) / 2), f32x4(0, 1, 2, 3));
      const x = inline.always(slope(template + at, patch + at, gain, 4));
      const y = inline.always(slope(template + at, patch + at, gain, 4 * width));
      const t = f32x4.sub(f32x4.mul(y, along), f32x4.mul(x, down));
      const error = f32x4.sub(v128.load(template + at), f32x4.mul(gain, v128.load(patch + at)));
      const steepness = plusProduct(f32x4.mul(x, x), y, y);
      const misfit = plusProduct(f32x4.splat(OUTLIER * OUTLIER), error, error);
      const weight = f32x4.div(f32x4.splat(1), plusProduct(misfit, f32x4.splat(SLOPE_SHARE), steepness));
      const weightedX = f32x4.mul(weight, x);
      const weightedY = f32x4.mul(weight, y);
      const weightedT = f32x4.mul(weight, t);
      xx = plusProduct(xx, weightedX, x);
      xy = plusProduct(xy, weightedX, y);
      xt = plusProduct(xt, weightedX, t);
      yy = plusProduct(yy, weightedY, y);
      yt = plusProduct(yt, weightedY, t);
      tt = plusProduct(tt, weightedT, t);
      xe = plusProduct(xe, weightedX, error);
      ye = plusProduct(ye, weightedY, error);
      te = plusProduct(te, weightedT, error);
      ee = plusProduct(ee, f32x4.mul(weight, error), error);
      weights = f32x4.add(weights, weight);
    }
  }
  store<f32>(out, sumOfLanes(xx), 0);
  store<f32>(out, sumOfLanes(xy), 4);
  store<f32>(out, sumOfLanes(xt), 8);
  store<f32>(out, sumOfLanes(yy), 12);
  store<f32>(out, sumOfLanes(yt), 16);
  store<f32>(out, sumOfLanes(tt), 20);
  store<f32>(out, sumOfLanes(xe), 24);
  store<f32>(out, sumOfLanes(ye), 28);
  store<f32>(out, sumOfLanes(te), 32);
  store<f32>(out, sumOfLanes(ee), 36);
  store<f32>(out, sumOfLanes(weights), 40);
}
