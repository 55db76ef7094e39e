import { toPixel, type Camera } from '../../geometry/camera';
import type { BaseShape, Pose } from '../../geometry/outline';
import { radians, type Pixel } from '../../geometry/point';
import type { Picture } from '../picture';
import { inColorPlanes, sampleLattice, type Lattice } from '../sampling';

/** A crop's size, and the size that any base has in it, in the crop's pixels. */
export type CropSize = {
  readonly height: number;
  readonly width: number;
  readonly baseWidth: number;
  readonly baseLength: number;
};

const COLOR_BOOST = 2;
/** In levels. It keeps the noise of a blank crop from being blown up. */
const LEAST_CONTRAST = 5;

/** Where a crop's samples lie around a pose, on the plane of the base's top. */
export function latticeOf(camera: Camera, pose: Pose, shape: BaseShape, size: CropSize): Lattice {
  const [cos, sin] = [Math.cos(radians(pose.heading)), Math.sin(radians(pose.heading))];
  const [u, v] = [shape.lengthMm / 2, shape.widthMm / 2];
  const seen = (along: number, across: number): Pixel =>
    toPixel(camera, { x: pose.x + cos * along - sin * across, y: pose.y + sin * along + cos * across }, shape.heightMm);
  // Through the corners, not the centre: it is the edges that get measured, and perspective moves them unevenly.
  const [a, b, c, d] = [seen(u, v), seen(-u, v), seen(-u, -v), seen(u, -v)];
  const both = (value: (axis: 0 | 1) => number): Pixel => [value(0), value(1)];
  const along = both((i) => (a[i] - b[i] - c[i] + d[i]) / (2 * size.baseLength));
  const across = both((i) => (a[i] + b[i] - c[i] - d[i]) / (2 * size.baseWidth));
  const first = both(
    (i) => (a[i] + b[i] + c[i] + d[i]) / 4 - (along[i] * (size.width - 1) + across[i] * (size.height - 1)) / 2,
  );
  return { first, along, across };
}

/** Cuts and normalizes a crop as models/training/pose_task.py does. The kernel has its own copy of this. */
export function cutCrop(picture: Picture, lattice: Lattice, { width, height }: CropSize, values: Float32Array): void {
  const count = width * height;
  const samples = new Float32Array(count);
  let spread = 0;
  for (const [channel, plane] of [picture.luma, picture.cb, picture.cr].entries()) {
    sampleLattice(plane, channel === 0 ? lattice : inColorPlanes(lattice), width, height, samples);
    const mean = samples.reduce((total, sample) => total + sample, 0) / count;
    const boost = channel === 0 ? 1 : COLOR_BOOST;
    for (let at = 0; at < count; at++) {
      values[3 * at + channel] = boost * (samples[at] - mean);
      spread += Math.abs(values[3 * at + channel]);
    }
  }
  const contrast = spread / values.length + LEAST_CONTRAST;
  for (let at = 0; at < values.length; at++) values[at] /= contrast;
}
