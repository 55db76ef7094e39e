import {
  cheapest,
  cross,
  degrees,
  dot,
  ORIGIN,
  pixelSteps,
  planeAxes,
  range,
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

export const SMALLEST_CELL_PX = 8;

export const UNIT_SQUARE: readonly Point[] = [ORIGIN, { x: 1, y: 0 }, { x: 1, y: 1 }, { x: 0, y: 1 }];

/** How many cells lie from the first tap to the second, and from the second to the third. */
export type Steps = readonly [number, number];
export const MOST_STEPS = 48;

/** Four taps in order around a block of cells. Without `steps`, the cells are counted from the picture. */
export type Taps = {
  readonly pixels: readonly Pixel[];
  /** The taps are on the middles of the block's corner cells, and not on its own corners. Hexes are tapped so. */
  readonly onMiddles: boolean;
  readonly steps?: Steps;
};

/** Beyond this, with a few degrees to spare, figures hide too much of the bases behind them. */
export const STEEPEST_TILT_DEGREES = 50;

/** A printed grid as one camera sees it; plain JSON. */
export type Mat = {
  readonly shape: GridShape;
  /** Of its lines. A mat that is marked only at the corners of its cells has none. */
  readonly ink?: 'dark' | 'light';
  /** Its board coordinates are in cell widths. */
  readonly camera: Camera;
  /** The printed cells in view, those under miniatures included. */
  readonly cells: readonly Cell[];
  /** The size of the tapped block, if it was found from taps. */
  readonly steps?: Steps;
  /** Its lines could not be followed, so it rests on four taps alone. */
  readonly tappedOnly?: boolean;
};

export const pixelOnMat = ({ camera }: Mat, point: Point, height = 0): Pixel => toPixel(camera, point, height);
export const pointOnMat = ({ camera }: Mat, pixel: Pixel): Point => toBoard(camera, pixel);

/** Points behind the lens have pixels too, beyond the horizon. */
export const isInFront = ({ boardToLens: h }: Camera, { x, y }: Point): boolean =>
  (h[6] * x + h[7] * y) / h[8] + 1 > 0.1;

export function isInView(camera: Camera, point: Point): boolean {
  const [x, y] = toPixel(camera, point);
  return isInFront(camera, point) && x > 0 && y > 0 && x < camera.width && y < camera.height;
}

/** The side of a square with the area that one square of the board has in the picture. */
export function cellWidthPx(camera: Camera, at: Point = ORIGIN): number {
  const { alongX, alongY } = pixelSteps(camera, at);
  return Math.sqrt(Math.abs(alongX[0] * alongY[1] - alongX[1] * alongY[0]));
}

// In half diagonals. An overhead view cannot tell its focal length, so it is drawn toward a webcam's.
const TYPICAL_FOCAL = 1.5;
const FOCALS = range(-10, 16).map((step) => TYPICAL_FOCAL * 1.1 ** step);
const FOCAL_PULL = 0.04;

/** The lens that best explains a view of the grid. `skew` is how far from regular its cells then remain. */
export function viewOf(h: Homography): { readonly focal: number; readonly skew: number } {
  const skewAt = (focal: number): number => {
    const [across, down] = planeAxes(h, focal);
    const wide = dot(across, across);
    const deep = dot(down, down);
    return Math.hypot(dot(across, down) / Math.sqrt(wide * deep), Math.log(wide / deep) / 2);
  };
  const focal = cheapest(FOCALS, (each) => Math.hypot(skewAt(each), FOCAL_PULL * Math.log(each / TYPICAL_FOCAL)));
  return focal ? { focal, skew: skewAt(focal) } : { focal: TYPICAL_FOCAL, skew: Infinity };
}

/** How far from straight down the camera looks. */
export function tiltDegrees({ boardToLens }: Camera): number {
  const [across, down] = planeAxes(boardToLens, viewOf(boardToLens).focal);
  const normal = cross(across, down);
  return degrees(Math.acos(Math.abs(normal[2]) / Math.sqrt(dot(normal, normal))));
}

export function matCamera({ width, height }: PictureSize, h: Homography, k1 = 0): Camera {
  const [across, down, origin] = planeAxes(h, viewOf(h).focal);
  const normal = cross(across, down);
  const area = dot(normal, normal);
  const eye = {
    x: -dot(origin, cross(down, normal)) / area,
    y: -dot(origin, cross(normal, across)) / area,
    heightMm: Math.abs(dot(origin, normal)) / area ** 0.75,
  };
  return { width, height, boardToLens: h, k1, k2: 0, eye };
}
