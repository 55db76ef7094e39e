import { compose, invert, transform, type Homography } from './homography';
import { clamp, type Pixel, type Point } from './point';

/** Small shifts, on a grid centered on the field, that make a dipped or warped surface flat. */
export type Warp = {
  readonly columns: number;
  readonly rows: number;
  readonly lengthMm: number;
  readonly widthMm: number;
  readonly shiftX: readonly number[];
  readonly shiftY: readonly number[];
};

/**
 * How the board appears in a picture; plain JSON. An overhead view cannot tell focal length from height, so the
 * surface is mapped by a homography, and the lens's place is kept apart: it serves only for things above the surface.
 */
export type Camera = {
  readonly width: number;
  readonly height: number;
  /** Board millimeters to lens coordinates: from the lens's axis, in half diagonals, before distortion. */
  readonly boardToLens: Homography;
  /** Radial distortion: a radius r appears at r (1 + k1 r² + k2 r⁴). */
  readonly k1: number;
  readonly k2: number;
  /** How far the lens's axis lies from the picture's center, in half diagonals. */
  readonly axis?: Point;
  /** The point of the board under the lens, and the lens's height above it. */
  readonly eye: Point & { readonly heightMm: number };
  readonly warp?: Warp;
};

export type PictureSize = Pick<Camera, 'width' | 'height'>;

export type Lens = Pick<Camera, 'width' | 'height' | 'k1' | 'k2' | 'axis'>;

export const halfDiagonalPx = ({ width, height }: PictureSize): number =>
  Math.sqrt(width * width + height * height) / 2;

/** Interpolates between entry `at` of a grid and those to its right and below. */
export const bilinear = (grid: ArrayLike<number>, at: number, columns: number, across: number, down: number): number =>
  (grid[at] * (1 - across) + grid[at + 1] * across) * (1 - down) +
  (grid[at + columns] * (1 - across) + grid[at + columns + 1] * across) * down;

function warpShift(warp: Warp, { x, y }: Point): Point {
  const u = clamp((x / warp.lengthMm + 0.5) * (warp.columns - 1), 0, warp.columns - 1.000001);
  const v = clamp((y / warp.widthMm + 0.5) * (warp.rows - 1), 0, warp.rows - 1.000001);
  const at = Math.floor(v) * warp.columns + Math.floor(u);
  const across = u - Math.floor(u);
  const down = v - Math.floor(v);
  return {
    x: bilinear(warp.shiftX, at, warp.columns, across, down),
    y: bilinear(warp.shiftY, at, warp.columns, across, down),
  };
}

/** Slides a point along its line of sight: a factor above 1 moves it away from the spot under the lens. */
const fromEye = ({ eye }: Camera, { x, y }: Point, factor: number): Point => ({
  x: eye.x + (x - eye.x) * factor,
  y: eye.y + (y - eye.y) * factor,
});

/** Where a point `heightMm` above the board appears. */
export function toPixel(camera: Camera, point: Point, heightMm = 0): Pixel {
  let surface = heightMm === 0 ? point : fromEye(camera, point, camera.eye.heightMm / (camera.eye.heightMm - heightMm));
  if (camera.warp) {
    const shift = warpShift(camera.warp, surface);
    surface = { x: surface.x + shift.x, y: surface.y + shift.y };
  }
  const { x, y } = transform(camera.boardToLens, surface);
  const squared = x * x + y * y;
  const size = halfDiagonalPx(camera);
  const bend = 1 + squared * (camera.k1 + camera.k2 * squared);
  return [
    (camera.width - 1) / 2 + size * (x * bend + (camera.axis?.x ?? 0)),
    (camera.height - 1) / 2 + size * (y * bend + (camera.axis?.y ?? 0)),
  ];
}

/** A pixel in lens coordinates, with the distortion taken out. */
export function toLens(lens: Lens, [column, row]: Pixel): Point {
  const x = (column - (lens.width - 1) / 2) / halfDiagonalPx(lens) - (lens.axis?.x ?? 0);
  const y = (row - (lens.height - 1) / 2) / halfDiagonalPx(lens) - (lens.axis?.y ?? 0);
  const seenSquared = x * x + y * y;
  let factor = 1;
  for (let step = 0; step < 5; step++) {
    const squared = seenSquared * factor * factor;
    const slope = 1 + squared * (3 * lens.k1 + 5 * lens.k2 * squared);
    factor -= (factor * (1 + squared * (lens.k1 + lens.k2 * squared)) - 1) / Math.max(slope, 0.2);
  }
  return { x: x * factor, y: y * factor };
}

/** The point, `heightMm` above the board, that appears at a pixel. */
export function toBoard(camera: Camera, pixel: Pixel, heightMm = 0): Point {
  let surface = transform(invert(camera.boardToLens), toLens(camera, pixel));
  if (camera.warp) {
    const shift = warpShift(camera.warp, surface);
    surface = { x: surface.x - shift.x, y: surface.y - shift.y };
  }
  return fromEye(camera, surface, 1 - heightMm / camera.eye.heightMm);
}

/** The same view, with the board measured in other units along and across. The eye is scaled as along. */
export function rescaled(camera: Camera, along: number, across = along): Camera {
  const { eye, warp } = camera;
  return {
    ...camera,
    boardToLens: compose(camera.boardToLens, [1 / along, 0, 0, 0, 1 / across, 0, 0, 0, 1]),
    eye: { x: eye.x * along, y: eye.y * across, heightMm: eye.heightMm * along },
    ...(warp && {
      warp: {
        ...warp,
        lengthMm: warp.lengthMm * along,
        widthMm: warp.widthMm * across,
        shiftX: warp.shiftX.map((shift) => shift * along),
        shiftY: warp.shiftY.map((shift) => shift * across),
      },
    }),
  };
}

export const inPicture = ({ width, height }: PictureSize, [x, y]: Pixel, marginPx = 0): boolean =>
  x >= marginPx && y >= marginPx && x <= width - 1 - marginPx && y <= height - 1 - marginPx;

/** The board's small steps of a millimeter along x and along y, as they appear at a point. */
export function pixelSteps(camera: Camera, { x, y }: Point, heightMm = 0): { at: Pixel; alongX: Pixel; alongY: Pixel } {
  const at = toPixel(camera, { x, y }, heightMm);
  const right = toPixel(camera, { x: x + 1, y }, heightMm);
  const down = toPixel(camera, { x, y: y + 1 }, heightMm);
  return { at, alongX: [right[0] - at[0], right[1] - at[1]], alongY: [down[0] - at[0], down[1] - at[1]] };
}

/** At midfield. */
export function pixelsPerMm(camera: Camera): number {
  const { alongX, alongY } = pixelSteps(camera, { x: 0, y: 0 });
  return Math.sqrt(Math.abs(alongX[0] * alongY[1] - alongX[1] * alongY[0]));
}
