import { inPicture, median, pixelSteps, range, type Pixel } from '../../geometry';
import { acrossField, onSidelines, type Side } from './field-probes';
import { paintAt } from './paint-plane';
import { findAllPaint, probesInView, type PaintView, type FoundPaint, type Probe } from './probes';

/** A view of a field with its sidelines at `y = ±widthMm / 2`. */
export type FieldView = PaintView & { readonly widthMm: number };

const PROBES_A_LINE = 32;
const REACH_YARDS = 0.5;
/** Noise, grass and lettering also pass for paint, but not strongly and in a row. */
const LEAST_CONTRAST_SHARE = 0.25;
const IN_ROW_YARDS = 0.12;
const ROW_NEIGHBORS = 3;

const TICK_ROW_YARDS = 0.4;
const SAMPLES_A_YARD = 6;
/** One period of a cosine, a yard long: blind to how bright the turf is, and to a slope in it. */
const RIPPLE = range(1, SAMPLES_A_YARD)
  .map((sample) => (sample - 0.5) / SAMPLES_A_YARD - 0.5)
  .map((yards) => ({ yards, weight: (2 * Math.cos(2 * Math.PI * yards)) / SAMPLES_A_YARD }));
/** A row of ticks a fifth of a yard wide ripples by a third of the paint's contrast, and blur takes some of that. */
const LEAST_RIPPLE_SHARE = 0.07;
const FEWEST_TICK_ROWS = 2;
/** Of its row's usual ripple. */
const LEAST_TICK_SHARE = 0.3;

/** The contrast of the paint on most of the lines at `xs`. */
export function usualContrast(view: FieldView, xs: readonly number[]): number {
  const probes = xs.flatMap((x) => acrossField(x, view.widthMm, PROBES_A_LINE / 4));
  return median(findAllPaint(view, probes, REACH_YARDS).map(({ contrast }) => contrast));
}

function shareInRow(view: FieldView, probes: readonly Probe[], contrast: number): number {
  const found = findAllPaint(view, probes, REACH_YARDS).filter(
    (paint) => paint.contrast > LEAST_CONTRAST_SHARE * contrast,
  );
  // Only against its neighbors, since a dip or a lens that is not yet known bows a line.
  const isInRow = ({ offsetMm }: FoundPaint, index: number): boolean => {
    const near = found.slice(Math.max(0, index - ROW_NEIGHBORS), index + ROW_NEIGHBORS + 1);
    const inRow = near.filter((other) => Math.abs(other.offsetMm - offsetMm) < IN_ROW_YARDS * view.yardMm);
    return inRow.length > ROW_NEIGHBORS;
  };
  const { length: inView } = probesInView(view.camera, probes);
  return inView > ROW_NEIGHBORS ? found.filter(isInRow).length / inView : NaN;
}

/** Whether most of a line across the field would be in the picture. */
export const isInView = ({ camera, widthMm }: FieldView, x: number): boolean =>
  probesInView(camera, acrossField(x, widthMm, 8)).length >= 5;

/** The share of its length in the picture over which a painted line shows at `x`. NaN out of view. */
export const lineShare = (view: FieldView, x: number, contrast: number): number =>
  shareInRow(view, acrossField(x, view.widthMm, PROBES_A_LINE), contrast);

/** As `lineShare`, but against a white end zone a goal line shows only as an edge. */
export function goalLineShare(view: FieldView, x: number, outward: 1 | -1, contrast: number): number {
  const edges = acrossField(x, view.widthMm, PROBES_A_LINE).map((probe) => ({ ...probe, outward }));
  return Math.max(lineShare(view, x, contrast), shareInRow(view, edges, contrast));
}

/** The share of the sidelines that shows over the few yards beyond `x`. NaN out of view. */
export function sidelineShare(view: FieldView, sides: readonly Side[], x: number, outward: Side): number {
  const all = [1.5, 2.5, 3.5].flatMap((yards) => onSidelines(x + outward * yards * view.yardMm, view.widthMm, sides));
  const probes = probesInView(view.camera, all);
  return findAllPaint(view, probes, REACH_YARDS).length / probes.length;
}

/** How much brighter the faintest of the four whole yards after `x` is than the turf around it. NaN out of view. */
function yardRipple({ luma, camera, yardMm }: PaintView, x: number, y: number): number {
  const { at, alongX } = pixelSteps(camera, { x: x + 2.5 * yardMm, y });
  const placeOf = (yards: number): Pixel => [at[0] + yards * yardMm * alongX[0], at[1] + yards * yardMm * alongX[1]];
  if (!inPicture(camera, placeOf(-2)) || !inPicture(camera, placeOf(2))) return NaN;
  let faintest = Infinity;
  for (let tick = -1.5; tick < 2; tick++) {
    let ripple = 0;
    for (const { yards, weight } of RIPPLE) ripple += weight * paintAt(luma, ...placeOf(tick + yards));
    faintest = Math.min(faintest, ripple);
  }
  return faintest;
}

/** Where across the field the five yards after most of `surelyField` have a tick at every yard, and how plain a one. */
export function tickRows(
  view: FieldView,
  surelyField: readonly number[],
  contrast: number,
  rowYards = TICK_ROW_YARDS,
): { readonly y: number; readonly usual: number }[] {
  const lastRow = Math.floor(view.widthMm / 2 / (rowYards * view.yardMm));
  return range(-lastRow, lastRow)
    .map((row) => row * rowYards * view.yardMm)
    .map((y) => ({ y, usual: median(surelyField.map((x) => yardRipple(view, x, y)).filter(Number.isFinite)) }))
    .filter(({ usual }) => usual > LEAST_RIPPLE_SHARE * contrast);
}

/**
 * Learns the rows of yard ticks and hash marks from `surelyField`. Returns the share of those rows seen after each of
 * `xs`: near 0 in an end zone, NaN out of view. Nothing for a print without ticks.
 */
export function tickShares(
  view: FieldView,
  xs: readonly number[],
  surelyField: readonly number[],
  contrast: number,
): number[] | undefined {
  const rows = tickRows(view, surelyField, contrast);
  if (rows.length < FEWEST_TICK_ROWS) return undefined;
  return xs.map((x) => {
    const inView = rows.map(({ y, usual }) => yardRipple(view, x, y) / usual).filter(Number.isFinite);
    return inView.filter((share) => share > LEAST_TICK_SHARE).length / inView.length;
  });
}
