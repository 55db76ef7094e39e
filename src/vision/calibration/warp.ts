import { range, roundTo, solveLinear, sum, type Board, type Equation, type Point, type Warp } from '../../geometry';
import { assess, missMm, nudged, NUDGES, nudgeTerms, type Fit } from './snap-to-lines';

const COLUMNS = 17;
const ROWS = 11;
/** Of the field's length: plays go on into the end zones, and so does a dip. */
const WARPED_LENGTH = 1.2;

/** One shape that the surface may have, from -1 to 1 along and across, and how deep it usually is. */
type SurfaceMode = { readonly depthAt: (along: number, across: number) => number; readonly usualMm: number };

/** A board sags as a whole. */
const SAGS = range(0, 2).flatMap((alongPower) =>
  range(0, 2).map((acrossPower): SurfaceMode => ({
    depthAt: (along, across) => along ** alongPower * across ** acrossPower,
    usualMm: 4,
  })),
);
/** It also has dents of its own, which overlap their neighbors. */
const DENTS = range(-3, 3).flatMap((column) =>
  range(-1, 1).map((row): SurfaceMode => ({
    depthAt: (along, across) => Math.exp(-((4 * along - column) ** 2 + (1.5 * across - row) ** 2) / 2),
    usualMm: 1,
  })),
);
const SHAPES = [...SAGS, ...DENTS];
/** A correction has to remove this share of the error, or it is only fitting noise. */
const LEAST_GAIN = 0.1;

/**
 * A dip moves the paint along the line of sight. Fitting depths, and not free shifts, lets the yard lines,
 * which show only a shift along the field, correct the shift across it too. The homography is fitted again with
 * them, since it has already taken up what it could of the dip.
 */
export function withWarp(fit: Fit, { fieldLengthMm, fieldWidthMm: widthMm }: Board): Fit {
  const { camera, paint, errorMm } = fit;
  const lengthMm = WARPED_LENGTH * fieldLengthMm;
  const shiftTerms = (place: Point, axis: 'x' | 'y'): number[] => {
    const lean = (place[axis] - camera.eye[axis]) / camera.eye.heightMm;
    return SHAPES.map(({ depthAt }) => lean * depthAt((2 * place.x) / lengthMm, (2 * place.y) / widthMm));
  };
  const seen = paint.map((found): Equation => ({
    terms: [...nudgeTerms(found.probe, fieldLengthMm), ...shiftTerms(found.probe, found.probe.across)],
    value: missMm(camera, found),
    weight: 1 / errorMm ** 2,
  }));
  const unknowns = solveLinear(seen, [
    ...range(1, NUDGES).map(() => 1),
    ...SHAPES.map(({ usualMm }) => 1 / usualMm ** 2),
  ]);
  const shifts = (axis: 'x' | 'y'): number[] =>
    range(0, COLUMNS * ROWS - 1).map((node) => {
      const x = ((node % COLUMNS) / (COLUMNS - 1) - 0.5) * lengthMm;
      const y = (Math.floor(node / COLUMNS) / (ROWS - 1) - 0.5) * widthMm;
      return roundTo(sum(shiftTerms({ x, y }, axis).map((term, index) => term * unknowns[NUDGES + index])), 3);
    });
  const warp: Warp = { columns: COLUMNS, rows: ROWS, lengthMm, widthMm, shiftX: shifts('x'), shiftY: shifts('y') };
  const warped = assess({ ...nudged(camera, unknowns, fieldLengthMm), warp }, paint);
  return warped.errorMm < (1 - LEAST_GAIN) * errorMm ? { ...fit, ...warped } : fit;
}
