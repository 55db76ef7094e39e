import fc from 'fast-check';
import { expect, it } from 'vitest';
import { areOtherBases, checkedBase, errorMm, checkResultOf } from '../../../src/engine/table-check/result';
import { CARD_MM, CHECK_STEPS, TRUE_GAP_MM } from '../../../src/engine/table-check/steps';
import { verdictOn } from '../../../src/engine/table-check/words';
import { resolvableGapMm } from '../../../src/geometry/gap-zero';
import { BASE, checkOf, normalDraws } from './support';

const withCards = (touchesMm: number[], openingMm = CARD_MM) =>
  checkOf(touchesMm.flatMap((mm) => [mm, mm + openingMm]));
const resultFor = (touchesMm: number[], openingMm?: number) => checkResultOf(withCards(touchesMm, openingMm).readings);
const verdictFor = (check) => verdictOn(check, checkResultOf(check.readings)!);

it('finds the zero from the touches, with Student’s error', () => {
  // A standard deviation of 0.2, from three places.
  expect(resultFor([0.6, 0.8, 1])).toEqual({
    gapZero: { zeroMm: expect.closeTo(0.8), sigmaMm: expect.closeTo(0.26), scatterMm: expect.closeTo(0.453) },
    places: 3,
    openingMm: expect.closeTo(CARD_MM),
  });
});

it('gives no result for two places', () => {
  expect(checkResultOf(checkOf([0, 0.8, 0, 0.8, 0]).readings)).toBeUndefined();
});

it('counts the wander of single frames', () => {
  const readings = withCards([0, 0, 0]).readings.map((each) => ({
    ...each,
    frameGapsMm: [each.gapMm - 0.4, each.gapMm + 0.4],
  }));
  expect(checkResultOf(readings)!.gapZero.scatterMm).toBeGreaterThan(0.4);
});

it.each([3, 4, 5])('covers the true zero, and a fresh touch, 19 times in 20 from %i places', (places) => {
  const TABLES = 2000;
  const normal = normalDraws(6 * TABLES, places);
  let zerosCovered = 0;
  let touchesCovered = 0;
  for (let table = 0; table < TABLES; table++) {
    const touchMm = () => 0.7 + 0.4 * normal();
    const { gapZero } = resultFor(Array.from({ length: places }, touchMm))!;
    zerosCovered += Number(Math.abs(gapZero.zeroMm - 0.7) <= 2 * gapZero.sigmaMm);
    touchesCovered += Number(Math.abs(touchMm() - gapZero.zeroMm) <= resolvableGapMm(gapZero));
  }
  // 95.45%, less three standard errors of this trial.
  expect(Math.min(zerosCovered, touchesCovered) / TABLES).toBeGreaterThan(0.94);
});

it('never claims to resolve a gap that its own errors span', () => {
  const errors = fc.array(fc.integer({ min: -100, max: 100 }), { minLength: 6, maxLength: 10 });
  fc.assert(
    fc.property(errors, (hundredths) => {
      const { readings } = checkOf(
        hundredths.map((error, index) => TRUE_GAP_MM[CHECK_STEPS[index].stage] + error / 100),
      );
      const { gapZero } = checkResultOf(readings)!;
      const errorsMm = readings.map((reading) => errorMm(reading, gapZero.zeroMm));
      expect(resolvableGapMm(gapZero)).toBeGreaterThanOrEqual(Math.max(...errorsMm) - Math.min(...errorsMm));
    }),
    { seed: 1 },
  );
});

it.each([
  [[2.2, 2.3, 2.4], CARD_MM, /too much to correct/],
  [[-2.2, -2.3, -2.4], CARD_MM, /too much to correct/],
  [[0.2, 3.1, 0.3], CARD_MM, /near a goal line read 3.1 mm/],
  [[0.8, 0.8, 0.8], 0.05, /not a card’s thickness/],
  [[0.1, 0.2, 0.1], 2, /not a card’s thickness/],
])('finds fault with touches of %j that a card opened by %f', (touchesMm, openingMm, fault) => {
  expect(resultFor(touchesMm, openingMm)!.fault).toMatch(fault);
});

it('says that a card can be seen only where the readings show it', () => {
  const fine = verdictFor(withCards([0.5, 0.6, 0.4, 0.55, 0.45]));
  expect(fine.headline).toContain('0.5 mm');
  expect(fine.findings[1]).toContain('in 5 of 5 places');
  expect(verdictFor(withCards([0.1, 0.9, 0.4, 0.7, 0.3])).findings[1]).toContain('in 1 of 5 places');
});

it('says what was not tried', () => {
  const check = withCards([0, 0, 0]);
  const bunched = check.readings.map((each) => ({
    ...each,
    arrangement: 'nose to nose',
    bases: check.readings[0].bases,
  }));
  expect(verdictFor(check).limits).not.toMatch(/No pair|less than half|set aside|approximate/);
  expect(verdictFor({ ...check, conditions: { ...check.conditions, measurements: {} } }).limits).toContain(
    'approximate',
  );
  expect(verdictFor({ ...check, readings: bunched, setAside: bunched.slice(4) }).limits).toMatch(
    /No pair stood side by side or nose to side.*less than half.*2 readings were set aside/,
  );
});

it('knows the checked bases again once they are grown by the correction', () => {
  const checked = checkedBase(withCards([1.5, 1.5, 1.5]).readings);
  expect(areOtherBases(checked, { base: { ...BASE, lengthMm: 31.5, widthMm: 21.5 }, zeroMm: 1.5 })).toBe(false);
  expect(areOtherBases(checked, { base: { ...BASE, lengthMm: 27, widthMm: 21.5 }, zeroMm: 1.5 })).toBe(true);
});
