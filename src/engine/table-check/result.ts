import { mean, median, rootMeanSquare, type BaseShape, type GapZero } from '../../geometry';
import { sizesDiffer } from '../../vision/calibration/grade';
import type { Table } from '../referee/types';
import { readingOf, type GapReading } from './check';
import { FURTHEST_TOUCH_MM, LEAST_OPENING_MM, MOST_OPENING_MM } from './doubts';
import { PLACES } from './steps';

const FEWEST_PLACES = 3;

/**
 * Student's t at the two-sigma point, over 2, by the number of places. A spread from few samples is often too small,
 * and two sigma widened by this covers as many readings as two true sigma would.
 */
const FEW_PLACES_FACTOR: Readonly<Record<number, number>> = { 3: 4.53 / 2, 4: 3.31 / 2, 5: 2.87 / 2 };
/** Nobody slides a card out without moving a base by about this much, so the check can show nothing finer. */
const FINEST_MM = 0.1;
/** A correction beyond this hides a wrong measurement, and should not be made. */
const LARGEST_ZERO_MM = 2;

export type CheckResult = {
  readonly gapZero: GapZero;
  /** Those with both readings. */
  readonly places: number;
  /** How much the card widened the gaps, on average. */
  readonly openingMm: number;
  /** Why the readings cannot be right. The correction is then not to be used. */
  readonly fault?: string;
};

/** How far a reading is from the truth, once the zero is taken off. */
export const errorMm = ({ gapMm, trueGapMm }: GapReading, zeroMm: number): number => gapMm - zeroMm - trueGapMm;

function gapZeroOf(readings: readonly GapReading[]): GapZero {
  // Only a touch is exact. The card's readings are left to test the correction.
  const touches = readings.filter(({ stage }) => stage === 'pressed');
  const zeroMm = mean(touches.map(({ gapMm }) => gapMm));
  // The two readings at a place share their bases and their light, so it is places that count as samples.
  const places = touches.length;
  const widening = FEW_PLACES_FACTOR[places] * Math.sqrt(places / (places - 1));
  const errorsMm = readings.map((reading) => errorMm(reading, zeroMm));
  const spreadMm = Math.max(FINEST_MM, widening * rootMeanSquare(errorsMm));
  // A call may rest on one frame, which wanders more than the mean of a reading's frames.
  const jitterMm = rootMeanSquare(
    readings.flatMap(({ frameGapsMm, gapMm }) => frameGapsMm.map((each) => each - gapMm)),
  );
  // Two sigma must span the errors seen, or a "resolvable" gap could read smaller than one of these touches did.
  const halfRangeMm = (Math.max(...errorsMm) - Math.min(...errorsMm)) / 2;
  return {
    zeroMm,
    sigmaMm: spreadMm / Math.sqrt(places),
    scatterMm: Math.max(Math.hypot(spreadMm, jitterMm), halfRangeMm),
  };
}

function faultIn(readings: readonly GapReading[], zeroMm: number, openingMm: number): string | undefined {
  const farOff = readings.find(({ stage, gapMm }) => stage === 'pressed' && Math.abs(gapMm) > FURTHEST_TOUCH_MM);
  if (Math.abs(zeroMm) > LARGEST_ZERO_MM) {
    return `Touching bases read ${zeroMm.toFixed(1)} mm, which is too much to correct. Look over the measurements of the field and the bases, and press the bases firmly.`;
  }
  if (farOff) return `The touch ${PLACES[farOff.place].where} read ${farOff.gapMm.toFixed(1)} mm. Retake it.`;
  if (openingMm < LEAST_OPENING_MM || openingMm > MOST_OPENING_MM) {
    return `The card changed the gaps by ${openingMm.toFixed(1)} mm, which is not a card’s thickness. Either the bases were not parted by one card, or this camera cannot see so small a gap.`;
  }
  return undefined;
}

/** What the readings show, or nothing while too few places have both of theirs. */
export function checkResultOf(readings: readonly GapReading[]): CheckResult | undefined {
  const openingsMm = readings.flatMap((parted) => {
    const pressed = readingOf(readings, { ...parted, stage: 'pressed' });
    return parted.stage === 'parted' && pressed ? parted.gapMm - pressed.gapMm : [];
  });
  if (openingsMm.length < FEWEST_PLACES) return undefined;
  const gapZero = gapZeroOf(readings);
  const openingMm = mean(openingsMm);
  return { gapZero, places: openingsMm.length, openingMm, fault: faultIn(readings, gapZero.zeroMm, openingMm) };
}

type BaseSize = Pick<BaseShape, 'lengthMm' | 'widthMm'>;

/** The size of the bases that were checked, without any correction. */
export function checkedBase(readings: readonly GapReading[]): BaseSize {
  const middle = (size: keyof BaseSize): number =>
    median(readings.flatMap(({ bases, appliedZeroMm }) => bases.map(({ shape }) => shape[size] - appliedZeroMm)));
  return { lengthMm: middle('lengthMm'), widthMm: middle('widthMm') };
}

/** Whether the bases on the table now measure as another make, which has a zero of its own. */
export const areOtherBases = (checked: BaseSize, { base, zeroMm }: Pick<Table, 'base' | 'zeroMm'>): boolean =>
  sizesDiffer({ ...base, lengthMm: checked.lengthMm + zeroMm, widthMm: checked.widthMm + zeroMm }, base);
