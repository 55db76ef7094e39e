import {
  cross,
  dot,
  planeAxes,
  toBoard,
  toPixel,
  type Camera,
  type Cell,
  type GridShape,
  type Homography,
  type PictureSize,
  type Pixel,
  type Point,
} from '../../geometry';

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

export function isInView(camera: Camera, point: Point): boolean {
  const [x, y] = toPixel(camera, point);
  return x > 0 && y > 0 && x < camera.width && y < camera.height;
}

// An overhead view cannot tell its focal length, so a webcam's is assumed, in half diagonals.
const TYPICAL_FOCAL = 1.5;

export function matCamera({ width, height }: PictureSize, h: Homography, k1 = 0): Camera {
  const [across, down, origin] = planeAxes(h, TYPICAL_FOCAL);
  const normal = cross(across, down);
  const area = dot(normal, normal);
  const eye = {
    x: -dot(origin, cross(down, normal)) / area,
    y: -dot(origin, cross(normal, across)) / area,
    heightMm: Math.abs(dot(origin, normal)) / area ** 0.75,
  };
  return { width, height, boardToLens: h, k1, k2: 0, eye };
}
