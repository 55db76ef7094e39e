import { expect, it } from 'vitest';
import { nextStep } from '../../../src/engine/table-check/check';
import { CARD_MM, PLACES } from '../../../src/engine/table-check/steps';
import { normalDraws, openSitting, pairAt, Sitting } from './support';

const shifted = (bases, x: number, y = 0) => bases.map((base) => ({ ...base, x: base.x + x, y: base.y + y }));
const BLOCKERS = [...shifted(pairAt(0, 1, ['c', 'd']), 150), ...shifted(pairAt(0, 0, ['e', 'f']), 150, 45)];

it.each([30, 4])('takes each reading once, among other players, at %i frames a second', (framesPerSecond) => {
  const sitting = Object.assign(new Sitting(), { framesPerSecond });
  sitting.show(BLOCKERS);
  for (const place of PLACES.keys()) {
    expect(
      sitting.place([...BLOCKERS, ...pairAt(place, 0.5)]) + sitting.show([...BLOCKERS, ...pairAt(place, 0.5)], 5),
    ).toBe(1);
    expect(sitting.place([...BLOCKERS, ...pairAt(place, 0.5 + CARD_MM)])).toBe(1);
  }
  const { readings } = sitting.check;
  expect(nextStep(readings)).toBeUndefined();
  for (const { gapMm, trueGapMm, arrangement, place } of readings) {
    expect(gapMm).toBeCloseTo(trueGapMm + 0.5);
    expect(arrangement).toBe(PLACES[place].arrangement);
  }
});

it('leaves a pair that was already standing until it is asked for, and reads it once for two taps', () => {
  const sitting = new Sitting();
  sitting.show([], 0.3);
  expect(sitting.show(pairAt(0, 0), 5) + sitting.place(pairAt(0, 0))).toBe(0);
  expect(sitting.waiting).toEqual({ wait: 'unmoved', ids: ['a', 'b'], mayAsk: true });
  sitting.watch.ask();
  expect(sitting.show(pairAt(0, 0), 0.3)).toBe(0);
  sitting.watch.ask();
  expect(sitting.show(pairAt(0, 0), 5)).toBe(1);
});

it('does not take a passing hand, or new ids, for a card', () => {
  const sitting = openSitting();
  sitting.place(pairAt(0, 0));
  expect(sitting.place(pairAt(0, 0.1, ['z', 'y']))).toBe(0);
  expect(sitting.waiting?.wait).toBe('unmoved');
});

it('takes a card that moved each base by half, even where no hand was noticed', () => {
  const sitting = openSitting();
  sitting.place(pairAt(0, 0));
  expect(sitting.show(pairAt(0, 0.4))).toBe(0);
  expect(sitting.show(shifted(pairAt(0, CARD_MM), -CARD_MM / 2))).toBe(1);
  expect(sitting.check.readings[1].gapMm).toBeGreaterThan(CARD_MM - 0.1);
});

it('is not set off by noise, and still reads through it', () => {
  const normal = normalDraws(20_000, 1);
  const noisy = (bases) => () => bases.map((base) => shifted([base], 0.15 * normal(), 0.15 * normal())[0]);
  const sitting = openSitting(BLOCKERS);
  expect(sitting.show(noisy([...BLOCKERS, ...pairAt(0, 0)]), 30)).toBe(1);
  expect(sitting.show(noisy([...BLOCKERS, ...pairAt(0, CARD_MM)]), 4)).toBe(1);
  expect(sitting.check.readings[1].gapMm).toBeCloseTo(CARD_MM, 0);
});

it('reads a pair whose readings wander, from a longer mean', () => {
  const sitting = openSitting();
  let frame = 0;
  const wandering = () => pairAt(0, 0.5 + 0.5 * Math.sin((2 * Math.PI * frame++) / 24));
  expect(sitting.show(wandering, 2)).toBe(0);
  expect(sitting.show(wandering, 2)).toBe(1);
  expect(sitting.check.readings[0].gapMm).toBeCloseTo(0.5, 1);
});

it('waits while a pair creeps', () => {
  const sitting = openSitting();
  let x = 0;
  expect(sitting.show(() => shifted(pairAt(0, 0), (x += 0.04)), 5)).toBe(0);
  expect(sitting.waiting?.wait).toBe('settling');
});

it('takes the correction in use back out, so that a second check does not stack on the first', () => {
  const sitting = Object.assign(openSitting(), { zeroMm: 0.9 });
  sitting.place(pairAt(0, 0.8));
  expect(sitting.check.readings[0]).toMatchObject({ gapMm: expect.closeTo(0.8), appliedZeroMm: 0.9 });
});

const LOST = { calibration: { status: 'failed', cause: 'no-field', message: '' } } as const;

it.each([
  ['no-field', pairAt(0, 0), LOST],
  ['running', pairAt(0, 0), { activity: 'running' }],
  ['hand', pairAt(0, 0), { handOverBoard: true }],
  ['no-pair', pairAt(0, 8), {}],
  ['several-pairs', [...pairAt(0, 0), ...BLOCKERS], {}],
] as const)('reads no press, and says %s', (wait, bases, sight) => {
  const sitting = openSitting();
  expect(sitting.show([...bases], 3, sight)).toBe(0);
  expect(sitting.waiting?.wait).toBe(wait);
});

it.each([
  ['covered', pairAt(0, CARD_MM).map((base, index) => ({ ...base, hidden: index === 0 }))],
  ['fallen', pairAt(0, CARD_MM).map((base, index) => ({ ...base, fallen: index === 0 }))],
  ['pair-gone', pairAt(1, 0)],
])('reads no card, and says %s', (wait, bases) => {
  const sitting = openSitting();
  sitting.place(pairAt(0, 0));
  expect(sitting.place(bases)).toBe(0);
  expect(sitting.waiting).toMatchObject({ wait, mayAsk: false });
});

it('wants a new place for each press, and lets the last pair stay where it is', () => {
  const sitting = openSitting();
  sitting.place(pairAt(0, 0));
  sitting.place(pairAt(0, CARD_MM));
  expect(sitting.place(shifted(pairAt(0, 0), 20))).toBe(0);
  expect(sitting.waiting?.wait).toBe('same-place');
  expect(sitting.place([...pairAt(0, CARD_MM), ...pairAt(1, 0, ['c', 'd'])])).toBe(1);
  expect(sitting.check.readings[2].bases.map(({ id }) => id)).toEqual(['c', 'd']);
});

it('lets the coach overrule a shadow that passes for a hand, but not for ever', () => {
  const sitting = openSitting();
  sitting.watch.ask();
  sitting.show([], 6, { handOverBoard: true });
  expect(sitting.show(pairAt(0, 0), 2, { handOverBoard: true })).toBe(0);
  sitting.watch.ask();
  expect(sitting.show(pairAt(0, 0), 2, { handOverBoard: true })).toBe(1);
});

it('retakes a press in place, once the pair has been moved', () => {
  const sitting = openSitting();
  sitting.place(pairAt(0, 0.5));
  sitting.retaking = { place: 0, stage: 'pressed' };
  sitting.watch.beginStep();
  expect(sitting.show(pairAt(0, 0.5))).toBe(0);
  expect(sitting.place(pairAt(0, 0.1))).toBe(1);
  expect(sitting.check).toMatchObject({ readings: [{ gapMm: expect.closeTo(0.1) }], setAside: [{ number: 1 }] });
});

it('offers the pair in the circle, of several that nobody moved', () => {
  expect(openSitting([...BLOCKERS, ...pairAt(0, 0)]).waiting).toEqual({
    wait: 'unmoved',
    ids: ['a', 'b'],
    mayAsk: true,
  });
});

it('does not read the press again as the card after a reload', () => {
  const first = openSitting();
  first.place(pairAt(0, 0));
  const reloaded = Object.assign(new Sitting(), { check: first.check });
  expect(reloaded.show([], 0.2) + reloaded.show(shifted(pairAt(0, 0), 0.7), 4)).toBe(0);
  expect(reloaded.place(shifted(pairAt(0, CARD_MM), 0.7))).toBe(1);
});

it('reads nothing on a field that has no scale yet', () => {
  const sitting = new Sitting();
  sitting.check = { ...sitting.check, conditions: { ...sitting.check.conditions, measurements: {} } };
  expect(sitting.show([]) + sitting.place(pairAt(0, 0))).toBe(0);
  expect(sitting.waiting?.wait).toBe('too-few');
  expect(sitting.place([...pairAt(0, 0), BLOCKERS[0]])).toBe(1);
});
