import { clamp, range, sum, type PictureSize } from '../../geometry';
import { yuvPicture, type Picture, type Plane } from './picture';

const BLACK = { luma: 16, cb: 128, cr: 128 };
/** Shapes that differ by less than this are one shape, rounded to whole pixels. */
const SAME_SHAPE = 0.01;

/** The size at which a stored picture has square pixels. It only ever grows, and to an even size, which encoders need. */
export function squareSize({ width, height }: PictureSize, pixelAspect: number): PictureSize {
  if (Math.abs(pixelAspect - 1) < SAME_SHAPE) return { width, height };
  const even = (length: number): number => 2 * Math.ceil(Math.round(length) / 2);
  return pixelAspect > 1 ? { width: even(width * pixelAspect), height } : { width, height: even(height / pixelAspect) };
}

export const isSameSize = (a: PictureSize, b: PictureSize): boolean => a.width === b.width && a.height === b.height;

/** Catmull-Rom. A linear blend would blur every other edge, and gaps are measured between edges. */
function cubic(distance: number): number {
  const x = Math.abs(distance);
  if (x >= 2) return 0;
  return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : ((2.5 - 0.5 * x) * x - 4) * x + 2;
}

/** Fills each row of `to` from the same row of `from`, which is of another width. */
function resampleRows(from: Plane, to: Plane): void {
  const { data, gain = 1, lift = 0 } = from;
  const step = from.width / to.width;
  const spread = Math.max(1, step);
  const taps = 2 * Math.ceil(2 * spread);
  const places = new Int32Array(to.width * taps);
  const weights = new Float32Array(to.width * taps);
  for (let column = 0; column < to.width; column++) {
    const center = (column + 0.5) * step - 0.5;
    const sources = range(1, taps).map((tap) => Math.floor(center) + tap - taps / 2);
    const total = sum(sources.map((source) => cubic((source - center) / spread)));
    sources.forEach((source, tap) => {
      places[column * taps + tap] = clamp(source, 0, from.width - 1) * from.stepX;
      weights[column * taps + tap] = (gain * cubic((source - center) / spread)) / total;
    });
  }
  const { width, stepX } = to;
  const target = new Uint8ClampedArray(to.data.buffer, to.data.byteOffset, to.data.length);
  for (let row = 0; row < to.height; row++) {
    const start = from.offset + row * from.stepY;
    for (let column = 0, at = 0, into = to.offset + row * to.stepY; column < width; column++, into += stepX) {
      let value = lift;
      for (let tap = 0; tap < taps; tap++, at++) value += weights[at] * data[start + places[at]];
      target[into] = value;
    }
  }
}

const transposed = (plane: Plane): Plane => ({
  ...plane,
  width: plane.height,
  height: plane.width,
  stepX: plane.stepY,
  stepY: plane.stepX,
});

function resample(from: Plane, to: Plane): void {
  if (from.height === to.height) return resampleRows(from, to);
  if (from.width === to.width) return resampleRows(transposed(from), transposed(to));
  const { width } = from;
  const { height } = to;
  const between = { data: new Uint8Array(width * height), offset: 0, stepX: 1, stepY: width, width, height };
  resampleRows(transposed(from), transposed(between));
  resampleRows(between, to);
}

/** The middle of a plane, less a margin on each side. */
const inset = (plane: Plane, across: number, down: number): Plane => ({
  ...plane,
  offset: plane.offset + across * plane.stepX + down * plane.stepY,
  width: plane.width - 2 * across,
  height: plane.height - 2 * down,
});

/**
 * A picture redrawn at another size with square pixels, as packed I420 in `buffer`.
 * One of another shape, as when a phone is turned, stands between black bars.
 */
export function fitPicture(picture: Picture, pixelAspect: number, size: PictureSize, buffer: Uint8Array): Picture {
  const fitted = yuvPicture(buffer, size.width, size.height);
  const wider = (pixelAspect * picture.width) / picture.height / (size.width / size.height);
  // In samples of color, which are two pixels each.
  const margin = (length: number, share: number): number =>
    share < 1 - SAME_SHAPE ? Math.floor((length * (1 - share)) / 4) : 0;
  const across = margin(size.width, wider);
  const down = margin(size.height, 1 / wider);
  for (const channel of ['luma', 'cb', 'cr'] as const) {
    const plane = fitted[channel];
    const samples = channel === 'luma' ? 2 : 1;
    buffer.fill(BLACK[channel], plane.offset, plane.offset + plane.width * plane.height);
    resample(picture[channel], inset(plane, samples * across, samples * down));
  }
  return fitted;
}
