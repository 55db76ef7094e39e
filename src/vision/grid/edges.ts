import { median } from '../../geometry';
import { blankImage, ramp, type Image } from './image';
import type { Overhead } from './overhead';

/** For each pixel on a color edge, the edge's direction as a doubled angle, so that its sign does not matter. */
export type Edges = { readonly cos: Float32Array; readonly sin: Float32Array; readonly weight: Image };

const LEAST_NOISE = 0.7;

function gradientsOf(channels: readonly Image[]): Record<'cos' | 'sin' | 'size', Float32Array> {
  const { width, data } = channels[0];
  const [cos, sin, size] = [0, 1, 2].map(() => new Float32Array(data.length));
  for (let at = width + 1; at < data.length - width - 1; at++) {
    let xx = 0;
    let xy = 0;
    let yy = 0;
    for (let i = 0; i < 3; i++) {
      const v = channels[i].data;
      const falling = v[at + width + 1] - v[at - width - 1];
      const rising = v[at - width + 1] - v[at + width - 1];
      const x = (3 * (falling + rising) + 10 * (v[at + 1] - v[at - 1])) / (i === 0 ? 16 : 8);
      const y = (3 * (falling - rising) + 10 * (v[at + width] - v[at - width])) / (i === 0 ? 16 : 8);
      xx += x * x;
      xy += x * y;
      yy += y * y;
    }
    const length = Math.sqrt((xx - yy) ** 2 + 4 * xy * xy) || 1;
    cos[at] = (xx - yy) / length;
    sin[at] = (2 * xy) / length;
    size[at] = Math.sqrt(length);
  }
  return { cos, sin, size };
}

/** The edges that stand out from the mat's own print. */
export function edgesOf({ smooth, middles }: Overhead, pxPerCell: number): Edges {
  const { width, height } = smooth[0];
  const { cos, sin, size } = gradientsOf(smooth);
  // What most cells have at the same place, such as the joints of flagstones, is print.
  const steps: number[] = [];
  for (let y = -pxPerCell / 2; y < pxPerCell / 2; y++)
    for (let x = -pxPerCell / 2; x < pxPerCell / 2; x++) steps.push(y * width + x);
  const some = middles.filter((_, at) => at % Math.ceil(middles.length / 80) === 0);
  const usual = steps.map((step) => median(some.map((middle) => size[middle + step])));
  const noise = new Float32Array(size.length).fill(Math.max(LEAST_NOISE, median(usual)));
  for (const middle of middles)
    steps.forEach((step, i) => (noise[middle + step] = Math.max(noise[middle + step], 0.6 * usual[i])));

  const weight = blankImage(width, height);
  for (let at = width + 1; at < size.length - width - 1; at++) {
    if (size[at] < 1.5 * noise[at]) continue;
    // Only an edge's crest counts in full, or a blurred edge would fit circles of many sizes.
    const step = cos[at] > 0.7 ? 1 : cos[at] < -0.7 ? width : sin[at] > 0 ? width + 1 : width - 1;
    const crest = ramp(size[at] / Math.max(size[at - step], size[at + step]), 0.55, 0.9);
    weight.data[at] = crest * ramp(size[at] / noise[at], 1.5, 4.5);
  }
  return { cos, sin, weight };
}
