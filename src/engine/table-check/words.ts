import { resolvableGapMm, roundTo, type GapZero } from '../../geometry';
import type { Doubt, TableCheck } from './check';
import type { Wait } from './pair-watch';
import { pairCenter } from './pairs';
import type { CheckResult } from './result';
import { ARRANGEMENTS, CARD_MM, PLACES, type CheckStage, type CheckStep } from './steps';

export function instructionFor({ place, stage }: CheckStep, isPartOfField = false): string {
  const { arrangement, where } = PLACES[place];
  if (stage === 'parted') return 'Part them with a bank card, then slide it out.';
  return `Press two bases together, ${arrangement}, ${isPartOfField ? 'in the circle' : where}.`;
}

export function hintFor({ place, stage }: CheckStep): string {
  if (stage === 'parted') return 'Stand the card between them, close them on it, and lift it straight out.';
  // Much of the error belongs to each base, and only other bases show it.
  return place === 0 ? 'Anywhere near the circle will do.' : 'Take two other players if you have them.';
}

export const STAGE_NAMES: Readonly<Record<CheckStage, string>> = { pressed: 'Pressed', parted: 'Card' };

/** To a hundredth, and never as "-0.00". */
export const millimeters = (mm: number): string => (roundTo(mm, 2) + 0).toFixed(2);

export const WAIT_WORDS: Readonly<Record<Wait, string>> = {
  'no-field': 'The field is not in view. Readings go on when it is found again.',
  running: 'The players are moving. Switch the board off.',
  hand: 'Take your hands and the card off the field when you are ready.',
  'too-few': 'Stand a few more players on the field, apart from each other. They give it its scale.',
  fallen: 'One of the two has fallen. Stand him up.',
  covered: 'One of the two is covered. Is the card still there?',
  'no-pair': 'Waiting for two bases to be pressed together.',
  'pair-gone': 'No two bases are together in the circle. Bring them back to it.',
  'same-place': 'That place has been read. Move the pair toward the circle.',
  'several-pairs': 'More than one pair is together. Move the other players clear.',
  unmoved: 'Waiting for a pair to be moved. If the ringed two are ready, press Read now.',
  settling: 'Reading. Keep clear.',
};

export const DOUBT_WORDS: Readonly<Record<Doubt, string>> = {
  'far-off': 'That is too far off for a touch. Press them together again.',
  'unlike-others':
    'That is wider than the other touches. Take out the card if it is in, and press them together again.',
  covered: 'Something hid their edges. Part them again, and slide the card right out.',
  'not-opened': 'The gap hardly opened. Part them again, and slide the card out gently.',
  'opened-wide': 'The gap opened by more than a card. Close them on the card, and slide it out gently.',
  'loose-press': 'They are closer now than when they were pressed. Press them together again.',
};

/** Beyond this, a miss that is plain to the eye may be too close to call. */
const COARSE_MM = 1.5;

export function correctionWords({ zeroMm, sigmaMm }: GapZero): string {
  const size = `${Math.abs(zeroMm).toFixed(2)} mm ${zeroMm < 0 ? 'overlapped' : 'apart'}`;
  return `Touching bases read ${size}, give or take ${(2 * sigmaMm).toFixed(2)}. Every gap is corrected by that.`;
}

/** A gap of exactly the resolvable size reads smaller half the time, so only twice that is seen reliably. */
function reachWords(resolvableMm: number): string {
  const remedy = resolvableMm > COARSE_MM ? ' A closer camera, a sharper focus or more light should help.' : '';
  return `A thinner miss looks like a touch, and one of ${(2 * resolvableMm).toFixed(1)} mm should nearly always be seen.${remedy}`;
}

function cardWords({ readings }: TableCheck, { gapZero, openingMm }: CheckResult): string {
  const cards = readings.filter(({ stage }) => stage === 'parted');
  const told = cards.filter(({ gapMm }) => gapMm - gapZero.zeroMm > resolvableGapMm(gapZero));
  return `The ${CARD_MM} mm card read as ${millimeters(openingMm)} mm on average, and was clear of a touch in ${told.length} of ${cards.length} places.`;
}

/** What the check did not try, or had to assume. */
function limitsOf({ readings, setAside, conditions: { measurements } }: TableCheck): string[] {
  const untried = ARRANGEMENTS.filter((each) => !readings.some(({ arrangement }) => arrangement === each));
  const along = readings.map((reading) => pairCenter(reading).x);
  const isBunched = Math.max(...along) - Math.min(...along) < readings[0].board.fieldLengthMm / 2;
  return [
    untried.length > 0 && `No pair stood ${untried.join(' or ')}.`,
    !measurements.board &&
      !measurements.base &&
      'Neither the field nor a base was measured, so millimeters are approximate.',
    isBunched && 'The places cover less than half the field’s length.',
    setAside.length > 0 &&
      `${setAside.length === 1 ? 'One reading was' : `${setAside.length} readings were`} set aside.`,
  ].filter((limit) => limit !== false);
}

type CheckSummary = { readonly headline: string; readonly findings: readonly string[]; readonly limits: string };

/** What a sound result means, in a coach's words. */
export function verdictOn(check: TableCheck, result: CheckResult): CheckSummary {
  const { gapZero, places } = result;
  const resolvableMm = resolvableGapMm(gapZero);
  const basis = `With only ${places} places, these figures are widened to be safe. Moving players blur, and read less well.`;
  return {
    headline: `This table can tell a touch from a gap of about ${resolvableMm.toFixed(1)} mm.`,
    findings: [reachWords(resolvableMm), cardWords(check, result), correctionWords(gapZero)],
    limits: [basis, ...limitsOf(check)].join(' '),
  };
}
