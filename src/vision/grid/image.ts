import { bilinear } from '../../geometry';
import { withMats, type OpenCv } from '../image/opencv';
import type { Plane } from '../image/picture';

/** One channel, packed row by row. */
export type Image = { readonly data: Float32Array; readonly width: number; readonly height: number };

export const blankImage = (width: number, height: number): Image => ({
  data: new Float32Array(width * height),
  width,
  height,
});

/** A plane averaged over blocks of `shrink` × `shrink` samples. */
export function imageOf(plane: Plane, shrink: number): Image {
  const { gain = 1, lift = 0 } = plane;
  const image = blankImage(Math.floor(plane.width / shrink), Math.floor(plane.height / shrink));
  for (let row = 0; row < image.height * shrink; row++) {
    const to = Math.floor(row / shrink) * image.width;
    for (let column = 0; column < image.width * shrink; column++) {
      const value = plane.data[plane.offset + column * plane.stepX + row * plane.stepY] * gain + lift;
      image.data[to + Math.floor(column / shrink)] += value / (shrink * shrink);
    }
  }
  return image;
}

/** The value between samples; beyond the border, the border's. */
export function sample({ data, width, height }: Image, x: number, y: number): number {
  const u = x > 0 ? Math.min(x, width - 1.001) : 0;
  const v = y > 0 ? Math.min(y, height - 1.001) : 0;
  return bilinear(data, (v | 0) * width + (u | 0), width, u - (u | 0), v - (v | 0));
}

type CvMat = InstanceType<OpenCv['Mat']>;

/** Runs an OpenCV filter from one floating-point image to another. */
export function filtered(cv: OpenCv, image: Image, filter: (from: CvMat, to: CvMat) => void): Image {
  return withMats((keep) => {
    const from = keep(new cv.Mat(image.height, image.width, cv.CV_32F));
    const to = keep(new cv.Mat());
    from.data32F.set(image.data);
    filter(from, to);
    return { data: to.data32F.slice(), width: to.cols, height: to.rows };
  });
}

export const blurred = (cv: OpenCv, image: Image, sigmaPx: number): Image =>
  filtered(cv, image, (from, to) => cv.GaussianBlur(from, to, new cv.Size(0, 0), sigmaPx));

export const ramp = (value: number, from: number, to: number): number =>
  Math.max(0, Math.min(1, (value - from) / (to - from)));

/** How far the top of a parabola through three samples lies from the middle one. */
export const peakOffset = (before: number, top: number, after: number): number =>
  (after - before) / (2 * (2 * top - before - after));
