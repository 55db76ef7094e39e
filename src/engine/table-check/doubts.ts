import { median } from '../../geometry';
import { historyOf, readingOf, type Doubt, type GapReading, type TableCheck } from './check';
import { CARD_MM, isSameStep } from './steps';

/** Molded bases have measured up to 1.7 mm short. A touch that reads further off than this is something else. */
export const FURTHEST_TOUCH_MM = 2.5;
/** Just under a card's thickness, so that a card left between the bases is noticed. */
const UNLIKE_OTHERS_MM = 0.6;
const FEWEST_OTHERS = 2;
/** A gap that a card has opened grows by at least a third of one, and by less than two. */
export const LEAST_OPENING_MM = CARD_MM / 3;
export const MOST_OPENING_MM = 2 * CARD_MM;
/** A card that stands between the bases hides their edges, and the referee's own errors grow this many times. */
const COVERED_SIGMA_RATIO = 2.5;
/** Stated errors below this vary that much even in clear view. */
const CLEAR_SIGMA_MM = 0.5;

const worstSigmaMm = ({ bases }: GapReading): number => Math.max(...bases.map(({ sigmaMm }) => sigmaMm));

function doubtOfPress({ gapMm, place }: GapReading, readings: readonly GapReading[]): Doubt | undefined {
  if (Math.abs(gapMm) > FURTHEST_TOUCH_MM) return 'far-off';
  const others = readings.filter((each) => each.stage === 'pressed' && each.place !== place).map((each) => each.gapMm);
  if (others.length < FEWEST_OTHERS) return undefined;
  // Only a wide reading can be a coach's slip, and not if this table has already read about as wide.
  const isUnlike = gapMm - median(others) > UNLIKE_OTHERS_MM && gapMm - Math.max(...others) > UNLIKE_OTHERS_MM / 2;
  return isUnlike ? 'unlike-others' : undefined;
}

function doubtOfParting(parted: GapReading, pressed: GapReading): Doubt | undefined {
  if (worstSigmaMm(parted) > Math.max(CLEAR_SIGMA_MM, COVERED_SIGMA_RATIO * worstSigmaMm(pressed))) return 'covered';
  const openingMm = parted.gapMm - pressed.gapMm;
  if (openingMm < -LEAST_OPENING_MM) return 'loose-press';
  if (openingMm < LEAST_OPENING_MM) return 'not-opened';
  return openingMm > MOST_OPENING_MM ? 'opened-wide' : undefined;
}

/**
 * Adds a reading, in place of any earlier one for its step. One that looks like a slip of the hand is set aside, and
 * its step comes again. The same doubt twice is the camera's error, and counts: to drop it would flatter the table.
 */
export function withReading(check: TableCheck, taken: Omit<GapReading, 'number'>): TableCheck {
  const plain = { ...taken, number: historyOf(check).length + 1 };
  const pressed = readingOf(check.readings, { ...taken, stage: 'pressed' });
  const doubt =
    taken.stage === 'pressed' ? doubtOfPress(plain, check.readings) : pressed && doubtOfParting(plain, pressed);
  const reading = doubt ? { ...plain, doubt } : plain;
  const counts = !doubt || check.setAside.some((old) => isSameStep(old, taken) && old.doubt === doubt);
  const isDisplaced = (old: GapReading): boolean =>
    counts ? isSameStep(old, taken) : doubt === 'loose-press' && old.place === taken.place;
  return {
    ...check,
    readings: [...check.readings.filter((old) => !isDisplaced(old)), ...(counts ? [reading] : [])],
    setAside: [...check.setAside, ...check.readings.filter(isDisplaced), ...(counts ? [] : [reading])],
  };
}
