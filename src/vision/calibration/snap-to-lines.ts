import {
  compose,
  invert,
  median,
  minimize,
  rootMeanSquare,
  toBoard,
  toLens,
  transform,
  yardMm,
  type Board,
  type Camera,
} from '../../geometry';
import type { Plane } from '../image/picture';
import { sidelineProbes, WHOLE_FIELD, yardLineProbes, type YardSpan } from './field-probes';
import { findAllPaint, type FoundPaint, type Probe } from './probes';

export type Fit = {
  readonly camera: Camera;
  /** The paint that the camera explains. */
  readonly paint: readonly FoundPaint[];
  readonly errorMm: number;
  /** How far the yard lines are printed from evenly between the goal lines, root mean square. */
  readonly misprintMm?: number;
};

export const NUDGES = 8;
/** Eight for the homography, then k1, k2 and the lens's axis. */
const SPREAD = [1, 1, 1, 1, 1, 1, 1, 1, 0.15, 0.03, 0.012, 0.012];
/** Of the probes on the yard lines, and of those on each sideline. */
const LEAST_FOUND = { lines: 0.2, sideline: 0.35 };

const SETTLED_YARDS = 0.05;
/** Half a line's usual width. */
const TIGHT_YARDS = 0.1;
/** A third of the fine pass's probes. */
const FEWEST_FINDS = 300;

type SnapPass = {
  readonly lineReach: number;
  readonly sideReach: number;
  readonly eachLine: number;
  readonly everyYards: number;
};

const COARSE: readonly SnapPass[] = [
  { lineReach: 1.8, sideReach: 2, eachLine: 10, everyYards: 5 },
  { lineReach: 0.5, sideReach: 1.5, eachLine: 10, everyYards: 5 },
];
const FINE: SnapPass = { lineReach: 0.3, sideReach: 0.4, eachLine: 36, everyYards: 1 };

export const missMm = (camera: Camera, { probe, pixel }: FoundPaint): number =>
  toBoard(camera, pixel)[probe.across] - probe[probe.across];

/** Moves the board under the camera by eight small amounts, each a share of `sizeMm`. */
export function nudged(camera: Camera, [a, b, c, d, e, f, g, h]: readonly number[], sizeMm: number): Camera {
  const nudge = [1 + a, b, c * sizeMm, d, 1 + e, f * sizeMm, g / sizeMm, h / sizeMm, 1];
  const moved = compose(camera.boardToLens, nudge);
  return { ...camera, boardToLens: moved.map((value) => value / moved[8]) };
}

/** How far each of `nudged`'s amounts moves a probe's paint. */
export function nudgeTerms(probe: Probe, sizeMm: number): number[] {
  const { x, y, across } = probe;
  const tilts = [x, y].map((along) => (-probe[across] * along) / sizeMm);
  return across === 'x' ? [x, y, sizeMm, 0, 0, 0, ...tilts] : [0, 0, 0, x, y, sizeMm, ...tilts];
}

/** Fits the first `count` of the unknowns, and holds the rest. */
function fitted(start: Camera, paint: readonly FoundPaint[], board: Board, count: number): Camera {
  const now = [0, 0, 0, 0, 0, 0, 0, 0, start.k1, start.k2, start.axis?.x ?? 0, start.axis?.y ?? 0];
  const cameraOf = (unknowns: readonly number[]): Camera => {
    const [k1, k2, x, y] = [...unknowns, ...now.slice(count)].slice(NUDGES);
    return { ...nudged(start, unknowns, board.fieldLengthMm), k1, k2, axis: { x, y } };
  };
  const missesOf = (unknowns: readonly number[]): number[] => {
    const camera = cameraOf(unknowns);
    const fromLens = invert(camera.boardToLens);
    return paint.map(
      ({ probe, pixel }) => transform(fromLens, toLens(camera, pixel))[probe.across] - probe[probe.across],
    );
  };
  return cameraOf(minimize(missesOf, now.slice(0, count), SPREAD.slice(0, count), 0.02 * yardMm(board)));
}

/** The yard lines' paint, then each sideline's. */
const byLine = (paint: readonly FoundPaint[]): FoundPaint[][] =>
  [undefined, -1, 1].map((outward) => paint.filter(({ probe }) => probe.outward === outward));

const usualMissMm = (camera: Camera, paint: readonly FoundPaint[]): number =>
  median(paint.map((found) => Math.abs(missMm(camera, found))));

/** Lines barely constrain a lens's axis, so it may not converge. The homography is then refitted with it held. */
function settled(start: Camera, paint: readonly FoundPaint[], board: Board): Camera {
  const camera = fitted(start, paint, board, SPREAD.length);
  const isSettled = byLine(paint).every((line) => usualMissMm(camera, line) < SETTLED_YARDS * yardMm(board));
  return isSettled ? camera : fitted(camera, paint, board, NUDGES);
}

/**
 * Drops outliers, judging each sideline apart from the yard lines. They outnumber it, so a whole sideline that fits
 * badly would otherwise be dropped and its error hidden.
 */
export function assess(camera: Camera, found: readonly FoundPaint[]): Fit {
  const paint = byLine(found).flatMap((line) => {
    const limit = 6 * usualMissMm(camera, line) + 0.1;
    return line.filter((each) => Math.abs(missMm(camera, each)) < limit);
  });
  return { camera, paint, errorMm: rootMeanSquare(paint.map((each) => missMm(camera, each))) };
}

function snapped(
  luma: Plane,
  rough: Camera,
  board: Board,
  passes: readonly SnapPass[],
  span: YardSpan,
): Fit | undefined {
  let camera = rough;
  let found: FoundPaint[] = [];
  for (const { lineReach, sideReach, eachLine, everyYards } of passes) {
    const view = { luma, camera, yardMm: yardMm(board) };
    const lineProbes = yardLineProbes(board, eachLine, span);
    const sideProbes = sidelineProbes(board, everyYards, span);
    const lines = findAllPaint(view, lineProbes, lineReach);
    const sides = findAllPaint(view, sideProbes, sideReach);
    const onOneSide = sides.filter(({ probe }) => probe.outward === 1).length;
    if (lines.length < LEAST_FOUND.lines * lineProbes.length) return undefined;
    if (Math.min(onOneSide, sides.length - onOneSide) < (LEAST_FOUND.sideline * sideProbes.length) / 2)
      return undefined;
    found = [...lines, ...sides];
    camera = settled(camera, found, board);
  }
  return assess(camera, found);
}

/** Fits the homography and the lens to every yard line and both sidelines, from a camera within two yards of right. */
export const snapToLines = (luma: Plane, rough: Camera, board: Board): Fit | undefined =>
  snapped(luma, rough, board, [...COARSE, FINE], WHOLE_FIELD);

/** A quicker and coarser fit, to the lines of one span. */
export const snapToSpan = (luma: Plane, rough: Camera, board: Board, span: YardSpan): Fit | undefined =>
  snapped(luma, rough, board, COARSE, span);

/** Whether the paint lies along the fit's lines, as grass, lettering or the wrong lines would not. */
export const isTight = ({ errorMm }: Fit, board: Board): boolean => errorMm < TIGHT_YARDS * yardMm(board);

/** Whether a fit to the whole field can be relied on. */
export const isSound = (fit: Fit, board: Board): boolean => fit.paint.length > FEWEST_FINDS && isTight(fit, board);
