import { toBoard, toPixel, type Camera, type PictureSize } from '../../geometry/camera';
import type { Cell, GridShape } from '../../geometry/grid';
import type { Homography } from '../../geometry/homography';
import type { Pixel, Point } from '../../geometry/point';

/** A base's center this near a border, in cell widths, is asked about: 2 mm on a mat ruled in inches. */
export const BORDER_SLACK = 2 / 25.4;

/** When the grid is not found, the user taps the corner cells of a block this many steps wide. */
export const TAPPED_SPAN = 4;

/** A printed grid as one camera sees it; plain JSON. */
export type Mat = {
  readonly shape: GridShape;
  readonly ink: 'dark' | 'light';
  /** Its board coordinates are in cell widths. */
  readonly camera: Camera;
  /** The printed cells in view, those under miniatures included. */
  readonly cells: readonly Cell[];
  /** Its lines could not be followed, so it rests on four taps alone. */
  readonly tappedOnly?: boolean;
};

export const pixelOnMat = ({ camera }: Mat, point: Point, height = 0): Pixel => toPixel(camera, point, height);
export const pointOnMat = ({ camera }: Mat, pixel: Pixel): Point => toBoard(camera, pixel);

// An overhead view cannot tell its focal length, so a webcam's is assumed, in half diagonals.
const TYPICAL_FOCAL = 1.5;

type Vector = readonly number[];
const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Vector, b: Vector): Vector =>
  [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);

export function matCamera({ width, height }: PictureSize, h: Homography, k1 = 0): Camera {
  const [across, down, origin] = [0, 1, 2].map((i) => [h[i] / TYPICAL_FOCAL, h[i + 3] / TYPICAL_FOCAL, h[i + 6]]);
  const normal = cross(across, down);
  const area = dot(normal, normal);
  const eye = {
    x: -dot(origin, cross(down, normal)) / area,
    y: -dot(origin, cross(normal, across)) / area,
    heightMm: Math.abs(dot(origin, normal)) / area ** 0.75,
  };
  return { width, height, boardToLens: h, k1, k2: 0, eye };
}
