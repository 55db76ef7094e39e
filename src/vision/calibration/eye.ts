import {
  cheapest,
  cross,
  degrees,
  dot,
  planeAxes,
  range,
  sum,
  type Camera,
  type Homography,
  type Measured,
  type Vector3,
} from '../../geometry';

type Viewpoint = {
  readonly eye: Camera['eye'];
  /** One standard deviation of the eye's height, as a share of it. */
  readonly heightDoubt: number;
  /** What the board's width must be multiplied by for the view to be a rigid one. */
  readonly widthFactor: number;
  /** Between the lens's axis and straight down. */
  readonly tiltDegrees: number;
};

/** In half diagonals: webcams and tablets see 60 to 90 degrees, corner to corner. */
const USUAL_FOCAL = 1.35;
const FOCAL_DOUBT = 0.3;
/** How far a ruler, the printing and the lens's centering leave a view from being rigid. */
const SQUARENESS_DOUBT = 0.0015;
const SHAPE_DOUBT = 0.004;

/** From lower down, goal lines are too easily mistaken. Once a person has named a line, only the paint must fit. */
export const LOWEST_TILT_DEGREES = { whole: 64, named: 78 };

const scaled = (vector: Vector3, factor: number): Vector3 => vector.map((part) => part * factor);

function viewAt({ boardToLens }: Camera, focal: number): Omit<Viewpoint, 'heightDoubt'> & { skew: number } {
  const [x, y, origin] = planeAxes(boardToLens, focal);
  const sizeX = Math.hypot(...x);
  const sizeY = Math.hypot(...y);
  const along = scaled(x, 1 / sizeX);
  const across = scaled(y, 1 / sizeY);
  const toOrigin = scaled(origin, 1 / sizeX);
  const down = cross(along, across);
  return {
    eye: { x: -dot(along, toOrigin), y: -dot(across, toOrigin), heightMm: Math.abs(dot(down, toOrigin)) },
    widthFactor: sizeY / sizeX,
    tiltDegrees: degrees(Math.acos(Math.min(1, Math.abs(down[2])))),
    skew: dot(along, across),
  };
}

/** In half diagonals: from a lens that sees 140 degrees to one zoomed in to 20. */
export const FOCALS = { widest: 0.36, longest: 5.7 };

/** The least and the most `widthFactor` through any lens. From straight above they are the same. */
export function widthFactors(camera: Camera): [least: number, most: number] {
  const factors = range(0, 20).map(
    (step) => viewAt(camera, FOCALS.widest * (FOCALS.longest / FOCALS.widest) ** (step / 20)).widthFactor,
  );
  return [Math.min(...factors), Math.max(...factors)];
}

/** From the horizon of any map of the board's plane, through a usual lens. */
export const roughTiltDegrees = ([, , , , , , g, h, i]: Homography): number =>
  degrees(Math.atan((USUAL_FOCAL * Math.hypot(g, h)) / Math.abs(i)));

/** Finds the focal length that best suits the homography, any measured height, and a prior on lenses. */
export function findViewpoint(camera: Camera, shapeIsKnown: boolean, heightMm?: Measured): Viewpoint {
  const views = range(-140, 160).map((step) => {
    const view = viewAt(camera, USUAL_FOCAL * Math.exp(step / 100));
    // From low down, small faults of the lens count for more.
    const slack = 1 + (view.tiltDegrees / 20) ** 2;
    const misses = [
      step / 100 / FOCAL_DOUBT,
      view.skew / (SQUARENESS_DOUBT * slack),
      shapeIsKnown ? (view.widthFactor - 1) / (SHAPE_DOUBT * slack) : 0,
      heightMm ? (view.eye.heightMm - heightMm.value) / heightMm.sigma : 0,
    ];
    // Heavy tails: one mistyped measurement should not overrule the rest.
    return { view, cost: sum(misses.map((miss) => 9 * Math.log1p(miss ** 2 / 9))) };
  });
  const best = cheapest(views, ({ cost }) => cost) ?? views[140];
  const likely = views.filter(({ cost }) => cost < best.cost + 1).map(({ view }) => view.eye.heightMm);
  const { eye, widthFactor, tiltDegrees } = best.view;
  const heightDoubt = (Math.max(...likely) - Math.min(...likely)) / (2 * eye.heightMm);
  return { eye, widthFactor, tiltDegrees, heightDoubt };
}
