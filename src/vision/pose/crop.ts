import { mean, radians, toPixel, type BaseShape, type Camera, type Pose } from '../../geometry';
import type { Picture } from '../image/picture';
import { inColorPlanes, sampleLattice, type Lattice } from '../image/sampling';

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
  const cos = Math.cos(radians(pose.heading));
  const sin = Math.sin(radians(pose.heading));
  const u = shape.lengthMm / 2;
  const v = shape.widthMm / 2;
  // Through the corners, not the center: it is the edges that get measured, and perspective moves them unevenly.
  const a = toPixel(camera, { x: pose.x + cos * u - sin * v, y: pose.y + sin * u + cos * v }, shape.heightMm);
  const b = toPixel(camera, { x: pose.x - cos * u - sin * v, y: pose.y - sin * u + cos * v }, shape.heightMm);
  const c = toPixel(camera, { x: pose.x - cos * u + sin * v, y: pose.y - sin * u - cos * v }, shape.heightMm);
  const d = toPixel(camera, { x: pose.x + cos * u + sin * v, y: pose.y + sin * u - cos * v }, shape.heightMm);
  const first: [number, number] = [0, 0];
  const along: [number, number] = [0, 0];
  const across: [number, number] = [0, 0];
  for (let axis = 0; axis < 2; axis++) {
    along[axis] = (a[axis] - b[axis] - c[axis] + d[axis]) / (2 * size.baseLength);
    across[axis] = (a[axis] + b[axis] - c[axis] - d[axis]) / (2 * size.baseWidth);
    const center = (a[axis] + b[axis] + c[axis] + d[axis]) / 4;
    first[axis] = center - (along[axis] * (size.width - 1) + across[axis] * (size.height - 1)) / 2;
  }
  return { first, along, across };
}

/** Cuts and normalizes a crop as models/training/pose_task.py does. The kernel has its own copy of this. */
export function cutCrop(picture: Picture, lattice: Lattice, { width, height }: CropSize, values: Float32Array): void {
  const count = width * height;
  const samples = new Float32Array(count);
  let spread = 0;
  for (const [channel, plane] of [picture.luma, picture.cb, picture.cr].entries()) {
    sampleLattice(plane, channel === 0 ? lattice : inColorPlanes(lattice), width, height, samples);
    const level = mean(samples);
    const boost = channel === 0 ? 1 : COLOR_BOOST;
    for (let at = 0; at < count; at++) {
      values[3 * at + channel] = boost * (samples[at] - level);
      spread += Math.abs(values[3 * at + channel]);
    }
  }
  const contrast = spread / values.length + LEAST_CONTRAST;
  for (let at = 0; at < values.length; at++) values[at] /= contrast;
}
