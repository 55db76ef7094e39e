import { expect, it } from 'vitest';
import { historyOf, nextStep, type TableCheck } from '../../../src/engine/table-check/check';
import { withReading } from '../../../src/engine/table-check/doubts';
import { checkOf, readingAt } from './support';

const TWO_PLACES = [0.5, 1.3, 0.6, 1.3];
const read = (check: TableCheck, gapMm: number, sigmaMm?: number) =>
  withReading(check, readingAt(nextStep(check.readings)!, gapMm, sigmaMm));

it.each([
  ['far-off', [], 3, 0.2],
  ['unlike-others', TWO_PLACES, 0.55 + 0.76, 0.2],
  ['not-opened', [0.5], 0.6, 0.2],
  ['opened-wide', [0.5], 2.5, 0.2],
  ['covered', [0.5], 1.3, 0.8],
])('sets aside a reading as %s, and counts it when it comes twice', (doubt, earlier, gapMm, sigmaMm) => {
  const before = checkOf(earlier);
  const once = read(before, gapMm, sigmaMm);
  expect(once).toMatchObject({ readings: before.readings, setAside: [{ doubt }] });
  expect(read(once, gapMm, sigmaMm).readings.at(-1)).toMatchObject({ gapMm, doubt, number: earlier.length + 2 });
});

it('keeps a touch that reads tight, which no slip of the hand explains', () => {
  expect(read(checkOf(TWO_PLACES), -0.5).setAside).toEqual([]);
});

it('goes back to a press that the card shows to have been loose', () => {
  const check = read(checkOf([1.8]), 1.2);
  expect(nextStep(check.readings)).toEqual({ place: 0, stage: 'pressed' });
  expect(historyOf(check).map(({ doubt }) => doubt)).toEqual([undefined, 'loose-press']);
  expect(read(read(check, 0.4), 1.2).readings.map(({ gapMm }) => gapMm)).toEqual([0.4, 1.2]);
});

it('keeps the old reading when its retake is doubted', () => {
  const before = checkOf(TWO_PLACES);
  expect(withReading(before, readingAt({ place: 0, stage: 'pressed' }, 4)).readings).toEqual(before.readings);
});
