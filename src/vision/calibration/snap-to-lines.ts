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
import { sidelineProbes, yardLineProbes, type Stretch } from './field-probes';
import type { PaintPlane } from './paint-plane';
import { findAllPaint, probesInView, type FoundPaint, type Probe } from './probes';

export type Fit = {
  readonly camera: Camera;
  /** The paint that the camera explains. */
  readonly paint: readonly FoundPaint[];
  readonly errorMm: number;
  /** How far the yard lines are printed from evenly between the goal lines, root mean square. */
  readonly misprintMm?: number;
};

export const NUDGES = 8;
/** Eight for the homography, then k1, k2, the lens's axis and, if it is one, how much of a fisheye it is. */
const SPREAD = [1, 1, 1, 1, 1, 1, 1, 1, 0.15, 0.03, 0.012, 0.012, 2];
const SCALE_ACROSS = 4;
const HELD = 1e-9;
/** Of the probes on the yard lines, and of those on each sideline. */
const LEAST_FOUND = { lines: 0.2, sideline: 0.35 };

const SETTLED_YARDS = 0.05;
/** Half a line's usual width. */
const TIGHT_YARDS = 0.1;
/** Of the fine pass's probes that are in the picture. */
const SOUND_SHARE = 1 / 3;
const FEWEST_ON_SIDELINE = 3;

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
  const now = [0, 0, 0, 0, 0, 0, 0, 0, start.k1, start.k2, start.axis?.x ?? 0, start.axis?.y ?? 0, start.fisheye ?? 0];
  const cameraOf = (unknowns: readonly number[]): Camera => {
    const [k1, k2, x, y, fisheye] = [...unknowns, ...now.slice(count)].slice(NUDGES);
    return {
      ...nudged(start, unknowns, board.fieldLengthMm),
      k1,
      k2,
      axis: { x, y },
      ...(start.fisheye && { fisheye: Math.max(fisheye, 0) }),
    };
  };
  const missesOf = (unknowns: readonly number[]): number[] => {
    const camera = cameraOf(unknowns);
    const fromLens = invert(camera.boardToLens);
    return paint.map(
      ({ probe, pixel }) => transform(fromLens, toLens(camera, pixel))[probe.across] - probe[probe.across],
    );
  };
  // One sideline leaves the scale across the field free, and shrinking it would always lessen the misses.
  const isScaleFree = new Set(paint.flatMap(({ probe }) => probe.outward ?? [])).size < 2;
  const spread = SPREAD.slice(0, count).map((size, at) => (isScaleFree && at === SCALE_ACROSS ? HELD : size));
  return cameraOf(minimize(missesOf, now.slice(0, count), spread, 0.02 * yardMm(board)));
}

/** The yard lines' paint, then each sideline's. */
const byLine = (paint: readonly FoundPaint[]): FoundPaint[][] =>
  [undefined, -1, 1]
    .map((outward) => paint.filter(({ probe }) => probe.outward === outward))
    .filter(({ length }) => length > 0);

const usualMissMm = (camera: Camera, paint: readonly FoundPaint[]): number =>
  median(paint.map((found) => Math.abs(missMm(camera, found))));

/** Lines barely constrain a lens's axis, so it may not converge. The homography is then refitted with it held. */
function settled(start: Camera, paint: readonly FoundPaint[], board: Board): Camera {
  const camera = fitted(start, paint, board, SPREAD.length - (start.fisheye ? 0 : 1));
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

type Snapped = { readonly fit: Fit; readonly foundShare: number };

function snapped(
  luma: PaintPlane,
  rough: Camera,
  board: Board,
  passes: readonly SnapPass[],
  stretch: Stretch,
): Snapped | undefined {
  let camera = rough;
  let found: FoundPaint[] = [];
  let probed = 0;
  for (const { lineReach, sideReach, eachLine, everyYards } of passes) {
    const view = { luma, camera, yardMm: yardMm(board) };
    const lineProbes = probesInView(camera, yardLineProbes(board, eachLine, stretch));
    const sideProbes = probesInView(camera, sidelineProbes(board, everyYards, stretch));
    const lines = findAllPaint(view, lineProbes, lineReach);
    const sides = findAllPaint(view, sideProbes, sideReach);
    const isFaint = (side: number): boolean =>
      sides.filter(({ probe }) => probe.outward === side).length <
      Math.max(FEWEST_ON_SIDELINE, LEAST_FOUND.sideline * sideProbes.filter(({ outward }) => outward === side).length);
    if (lines.length <= LEAST_FOUND.lines * lineProbes.length || stretch.sides.some(isFaint)) return undefined;
    found = [...lines, ...sides];
    probed = lineProbes.length + sideProbes.length;
    camera = settled(camera, found, board);
  }
  const fit = assess(camera, found);
  return { fit, foundShare: fit.paint.length / probed };
}

/** Whether the paint lies along the fit's lines, as grass, lettering or the wrong lines would not. */
export const isTight = ({ errorMm }: Fit, board: Board): boolean => errorMm < TIGHT_YARDS * yardMm(board);

/** Fits the homography and the lens to a stretch, from a camera within two yards of right, if that can be relied on. */
export function snapToLines(luma: PaintPlane, rough: Camera, board: Board, stretch: Stretch): Fit | undefined {
  const found = snapped(luma, rough, board, [...COARSE, FINE], stretch);
  return found && found.foundShare > SOUND_SHARE && isTight(found.fit, board) ? found.fit : undefined;
}

/** A quicker and coarser fit. */
export const snapRoughly = (luma: PaintPlane, rough: Camera, board: Board, stretch: Stretch): Fit | undefined =>
  snapped(luma, rough, board, COARSE, stretch)?.fit;
