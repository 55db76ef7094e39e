import { compose, invert, transform, type Homography } from './homography';
import { clamp, ORIGIN, type Pixel, type Point } from './point';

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
  /** A fisheye lens first bends r to atan(c r) / c. This is c², one over the square of its focal length. */
  readonly fisheye?: number;
  /** How far the lens's axis lies from the picture's center, in half diagonals. */
  readonly axis?: Point;
  /** The point of the board under the lens, and the lens's height above it. */
  readonly eye: Point & { readonly heightMm: number };
  readonly warp?: Warp;
};

export type PictureSize = Pick<Camera, 'width' | 'height'>;

export type Lens = Pick<Camera, 'width' | 'height' | 'k1' | 'k2' | 'fisheye' | 'axis'>;

/** Past the picture's corners the distortion is held, or it would fold far parts of the board back into view. */
const FURTHEST_BENT_SQUARED = 1.5;
/** In radians. A fisheye's corners may look beside or behind it, where the board's plane has no point. */
export const WIDEST_ANGLE = 1.5;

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

function bendAt({ k1, k2 }: Lens, radiusSquared: number): number {
  const squared = Math.min(radiusSquared, FURTHEST_BENT_SQUARED);
  return 1 + squared * (k1 + k2 * squared);
}

/** What undoes a fisheye's bending, at a radius as it is seen. */
function fisheyeStretch(fisheye: number, seenSquared: number): number {
  const angle = Math.sqrt(fisheye * seenSquared);
  return angle > 0 ? Math.tan(Math.min(angle, WIDEST_ANGLE)) / angle : 1;
}

/** Where a point `heightMm` above the board appears. */
export function toPixel(camera: Camera, point: Point, heightMm = 0): Pixel {
  let surface = heightMm === 0 ? point : fromEye(camera, point, camera.eye.heightMm / (camera.eye.heightMm - heightMm));
  if (camera.warp) {
    const shift = warpShift(camera.warp, surface);
    surface = { x: surface.x + shift.x, y: surface.y + shift.y };
  }
  const { x, y } = transform(camera.boardToLens, surface);
  const squared = x * x + y * y;
  const tangent = Math.sqrt((camera.fisheye ?? 0) * squared);
  const squeeze = tangent > 0 ? Math.atan(tangent) / tangent : 1;
  const bend = squeeze * bendAt(camera, squared * squeeze * squeeze);
  const size = halfDiagonalPx(camera);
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
    const bend = bendAt(lens, squared);
    const slope = squared < FURTHEST_BENT_SQUARED ? 1 + squared * (3 * lens.k1 + 5 * lens.k2 * squared) : bend;
    factor -= (factor * bend - 1) / Math.max(slope, 0.2);
  }
  if (lens.fisheye) factor *= fisheyeStretch(lens.fisheye, seenSquared * factor * factor);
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

/** Midfield, or where that is out of the picture, the point at the picture's center. */
export const middleOfView = (camera: Camera): Point =>
  inPicture(camera, toPixel(camera, ORIGIN)) ? ORIGIN : toBoard(camera, [camera.width / 2, camera.height / 2]);

/** At the middle of the view. */
export function pixelsPerMm(camera: Camera): number {
  const { alongX, alongY } = pixelSteps(camera, middleOfView(camera));
  return Math.sqrt(Math.abs(alongX[0] * alongY[1] - alongX[1] * alongY[0]));
}
