import { cellAt, cellKey, cellsWithin, centerOf, clamp, median, type Point } from '../../geometry';
import { withMats, type OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { blankImage, blurred, filtered, imageOf, ramp, sample, type Image } from './image';
import { cellWidthPx, pixelOnMat, type Mat } from './mat';

export const PX_PER_CELL = 32;
const MARGIN_CELLS = 2.5;
const BACKGROUND_CELLS = 3;

/** Brightness, then blue and red difference, all zero for black. */
export type Color = readonly [number, number, number];

/** The mat seen square on. */
export type Overhead = {
  /** The grid point at pixel (0, 0). */
  readonly origin: Point;
  readonly channels: readonly Image[];
  /** The same with printed lines and pen strokes smoothed away. */
  readonly smooth: readonly Image[];
  /** The color that the bare mat would have. */
  readonly background: readonly Image[];
  /** From 0 for bare or shaded mat to 1 for something standing on it. */
  readonly foreground: Image;
  /** Where in these images the middle of each printed cell is. */
  readonly middles: readonly number[];
};

export const colorAt = (channels: readonly Image[], x: number, y: number): Color => [
  sample(channels[0], x, y),
  sample(channels[1], x, y),
  sample(channels[2], x, y),
];

const colorGap = (a: Color, b: Color): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 4 * (a[2] - b[2]) ** 2);

function squareOn(picture: Picture, mat: Mat, origin: Point, width: number, height: number): Image[] {
  const shrink = Math.max(1, Math.floor(cellWidthPx(mat.camera) / PX_PER_CELL));
  const planes = [picture.luma, picture.cb, picture.cr].map((plane) => imageOf(plane, shrink));
  const channels = planes.map(() => blankImage(width, height));
  for (let at = 0; at < width * height; at++) {
    const point = { x: origin.x + (at % width) / PX_PER_CELL, y: origin.y + Math.floor(at / width) / PX_PER_CELL };
    const pixel = pixelOnMat(mat, point);
    for (let i = 0; i < 3; i++) {
      const scale = i === 0 ? shrink : 2 * shrink;
      const value = sample(planes[i], (pixel[0] + 0.5) / scale - 0.5, (pixel[1] + 0.5) / scale - 0.5);
      channels[i].data[at] = value - (i === 0 ? 8 : 128);
    }
  }
  return channels;
}

/** Removes whatever is darker, or lighter, than its surroundings and thinner than `widthPx`. */
function withoutThin(cv: OpenCv, image: Image, tone: 'dark' | 'light', widthPx: number): Image {
  return filtered(cv, image, (from, to) =>
    withMats((keep) => {
      const brush = keep(cv.getStructuringElement(cv.MORPH_ELLIPSE, new cv.Size(widthPx, widthPx)));
      cv.morphologyEx(from, to, tone === 'dark' ? cv.MORPH_CLOSE : cv.MORPH_OPEN, brush);
    }),
  );
}

/** The usual color of the cells nearby, which follows the lighting and outvotes a crowd of miniatures. */
function backgroundOf(cv: OpenCv, mat: Mat, origin: Point, channels: readonly Image[]): Image[] {
  const { width, height } = channels[0];
  const spots = mat.cells.map((cell) => {
    const { x, y } = centerOf(mat.shape, cell);
    const around = Array.from({ length: 9 }, (_, i) =>
      colorAt(
        channels,
        (x - origin.x + 0.25 * ((i % 3) - 1)) * PX_PER_CELL,
        (y - origin.y + 0.25 * (Math.floor(i / 3) - 1)) * PX_PER_CELL,
      ),
    );
    return { cell, color: around[4], roughness: Math.max(...around.map((color) => colorGap(color, around[4]))) };
  });
  const limit = 2.5 * median(spots.map(({ roughness }) => roughness)) + 2;
  const plain = spots.filter(({ roughness }) => roughness <= limit);
  const byCell = new Map(plain.map(({ cell, color }) => [cellKey(cell), color]));
  const columns = Math.ceil(width / PX_PER_CELL);
  const rows = Math.ceil(height / PX_PER_CELL);
  const coarse = channels.map(() => blankImage(columns, rows));
  for (let at = 0; at < columns * rows; at++) {
    const cell = cellAt(mat.shape, {
      x: origin.x + (at % columns) + 0.5,
      y: origin.y + Math.floor(at / columns) + 0.5,
    });
    const within = (reach: number): Color[] =>
      cellsWithin(mat.shape, cell, reach)
        .map((other) => byCell.get(cellKey(other)))
        .filter((color) => color !== undefined);
    const near = [BACKGROUND_CELLS, 2 * BACKGROUND_CELLS].map(within).find((colors) => colors.length >= 9);
    coarse.forEach(({ data }, i) => (data[at] = median((near ?? [...byCell.values()]).map((color) => color[i]))));
  }
  return coarse.map((image) => filtered(cv, image, (from, to) => cv.resize(from, to, new cv.Size(width, height))));
}

// A shadow keeps the mat's hue and at least this much of its light.
const DEEPEST_SHADOW = 0.6;
// A gray base on a pale mat looks just like a shadow, so shadow counts a little.
const SHADOW_WEIGHT = 0.3;
// On a mat printed in many colors no miniature would stand out, so some of the print is let through with them.
const MOST_NOISE = 4.5;

function foregroundOf(channels: readonly Image[], background: readonly Image[], bare: readonly number[]): Image {
  const [luma, blue, red] = channels.map(({ data }) => data);
  const [matLuma, matBlue, matRed] = background.map(({ data }) => data);
  const gapAt = (at: number, dimmest: number): number => {
    const light = clamp(luma[at] / matLuma[at], dimmest, 1.04);
    return colorGap([luma[at], blue[at], red[at]], [matLuma[at] * light, matBlue[at] * light, matRed[at] * light]);
  };
  const noise = clamp(median(bare.map((at) => gapAt(at, DEEPEST_SHADOW))), 1.5, MOST_NOISE);
  const data = luma.map((_, at) =>
    Math.max(
      ramp(gapAt(at, DEEPEST_SHADOW), 3 * noise, 7 * noise),
      SHADOW_WEIGHT * ramp(gapAt(at, 0.92), 3 * noise, 7 * noise),
    ),
  );
  return { ...channels[0], data };
}

export function overheadOf(cv: OpenCv, picture: Picture, mat: Mat): Overhead {
  const centers = mat.cells.map((cell) => centerOf(mat.shape, cell));
  const xs = centers.map(({ x }) => x);
  const ys = centers.map(({ y }) => y);
  const origin = { x: Math.min(...xs) - MARGIN_CELLS, y: Math.min(...ys) - MARGIN_CELLS };
  const width = Math.ceil(Math.max(...xs) + MARGIN_CELLS - origin.x) * PX_PER_CELL;
  const height = Math.ceil(Math.max(...ys) + MARGIN_CELLS - origin.y) * PX_PER_CELL;
  const channels = squareOn(picture, mat, origin, width, height);
  const smooth = channels
    .map((channel, i) => (i === 0 && mat.ink ? withoutThin(cv, channel, mat.ink, 5) : channel))
    .map((channel) =>
      blurred(
        cv,
        filtered(cv, channel, (from, to) => cv.medianBlur(from, to, 3)),
        0.8,
      ),
    );
  const background = backgroundOf(cv, mat, origin, smooth);
  const middles = centers.map(
    ({ x, y }) => Math.round((y - origin.y) * PX_PER_CELL) * width + Math.round((x - origin.x) * PX_PER_CELL),
  );
  const foreground = withoutThin(cv, foregroundOf(smooth, background, middles), 'light', 7);
  return { origin, channels, smooth, background, foreground, middles };
}
