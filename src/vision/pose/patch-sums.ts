import { sum } from '../../geometry';
import type { Picture } from '../image/picture';
import { sampleLattice, type Lattice } from '../image/sampling';
import { withKernel } from '../kernel/frame-memory';
import { KERNEL_RUNS, roomFor } from '../kernel/kernel';
import { samplePlane } from '../kernel/sampler';
import type { CropSize } from './crop';

/**
 * Weighted sums over a patch, of products of its slopes along (x), across (y) and around (t) and of its difference
 * from a template (e). The last is the sum of the weights.
 */
export type PatchSums = Record<'xx' | 'xy' | 'xt' | 'yy' | 'yt' | 'tt' | 'xe' | 'ye' | 'te' | 'ee' | 'weights', number>;

type Compare = (picture: Picture, lattice: Lattice, size: CropSize, template: Float32Array) => PatchSums;

/** In levels. A sample that differs by more shows something else, such as a neighbor's arm. */
const OUTLIER = 10;
/** A steep edge differs by about this share of its squared slope even where it is aligned. */
const SLOPE_SHARE = 0.1;

/** The fallback where the kernel cannot run, and the reference that it is tested against. */
export const compareWithoutKernel: Compare = (picture, lattice, { width, height }, template) => {
  const patch = new Float32Array(template.length);
  sampleLattice(picture.luma, lattice, width, height, patch);
  const gain = sum(template) / sum(patch);
  const slope = (at: number, step: number): number =>
    (template[at + step] - template[at - step] + gain * (patch[at + step] - patch[at - step])) / 4;
  const sums = { xx: 0, xy: 0, xt: 0, yy: 0, yt: 0, tt: 0, xe: 0, ye: 0, te: 0, ee: 0, weights: 0 };
  for (let row = 1; row < height - 1; row++) {
    for (let column = 1, at = row * width + 1; column < width - 1; column++, at++) {
      const x = slope(at, 1);
      const y = slope(at, width);
      const t = y * (column - (width - 1) / 2) - x * (row - (height - 1) / 2);
      const error = template[at] - gain * patch[at];
      const weight = 1 / (OUTLIER * OUTLIER + error * error + SLOPE_SHARE * (x * x + y * y));
      sums.xx += weight * x * x;
      sums.xy += weight * x * y;
      sums.xt += weight * x * t;
      sums.yy += weight * y * y;
      sums.yt += weight * y * t;
      sums.tt += weight * t * t;
      sums.xe += weight * x * error;
      sums.ye += weight * y * error;
      sums.te += weight * t * error;
      sums.ee += weight * error * error;
      sums.weights += weight;
    }
  }
  return sums;
};

const compareInKernel: Compare = (given, lattice, { width, height }, template) => {
  const { kernel, scratch, floats, picture } = withKernel(given);
  const patch = scratch + roomFor(template.byteLength);
  floats.set(template);
  samplePlane(kernel, picture.luma, lattice, width, height, patch);
  kernel.comparePatches(scratch, patch, width, height, scratch);
  return {
    xx: floats[0],
    xy: floats[1],
    xt: floats[2],
    yy: floats[3],
    yt: floats[4],
    tt: floats[5],
    xe: floats[6],
    ye: floats[7],
    te: floats[8],
    ee: floats[9],
    weights: floats[10],
  };
};

/** Samples a picture's brightness on a lattice, and compares that patch with a template of the same size. */
export const comparePatch: Compare = KERNEL_RUNS ? compareInKernel : compareWithoutKernel;
