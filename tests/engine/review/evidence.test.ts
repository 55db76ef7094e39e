import { describe, expect, it } from 'vitest';
import { gapIn, gapWords, linesFor } from '../../../src/engine/review/gaps';
import { decidingMoment, nearMisses } from '../../../src/engine/review/moments';
import { sceneAt } from '../../../src/engine/review/scene-at';
import { playerName } from '../../../src/engine/review/words';
import { trueRecord } from '../../support/plays';

const record = trueRecord('close-miss-1');
const base = (id, x, y = 0, more = {}) => ({ id, side: 'offense', x, y, heading: 0, sigmaMm: 0.5, ...more });
const lineNamed = (name) => linesFor(record, 'o7').find((line) => line.name === name);

describe('a gap', () => {
  const calibrated = { calibrationSigmaMm: 0.4 };
  const frame = { time: 0, bases: [base('a', 0, 250, calibrated), base('b', 32, 250, calibrated)] };

  it('leaves out the calibration’s error between two bases', () => {
    const pair = { id: 'a', other: 'b' };
    expect(gapWords(gapIn(record, frame, pair), pair)).toMatchObject({ amount: '2.00 ± 0.85 mm', verdict: 'Apart' });
    expect(gapIn(record, frame, pair).at).toEqual({ x: expect.closeTo(16), y: expect.closeTo(250) });
  });

  it('counts it in full against a line', () => {
    const pair = { id: 'a', other: lineNamed('Bottom sideline') };
    expect(gapWords(gapIn(record, frame, pair), pair)).toMatchObject({
      amount: '6.50 ± 1.00 mm',
      verdict: 'Short of it',
    });
  });

  it('is not made up for a hidden player', () => {
    const covered = { time: 0, bases: [base('a', 0), base('b', 32, 0, { hidden: true })] };
    expect(gapIn(record, covered, { id: 'a', other: 'b' })).toBeUndefined();
  });

  it('is not shown on a picture that the tracker skipped', () => {
    const skipping = { ...record, frames: record.frames.filter((_, index) => index !== 10) };
    expect([9, 10, 11].map((index) => sceneAt(skipping, index / 30).isMeasured)).toEqual([true, false, true]);
  });
});

describe('the deciding moment', () => {
  it('is the brush that left a call in doubt, which is listed as a near miss', () => {
    const [miss, ...others] = nearMisses(record);
    expect(others).toEqual([]);
    expect(miss.gap.value).toBeLessThan(0.4);
    expect(decidingMoment(record, { ...record.ruling, certain: false })).toEqual(miss);
  });

  it.each([
    ['tackle-2', /^d\d+$/],
    ['sideline-1', /sideline/],
    ['touchdown-1', /goal line/],
    ['scrimmage-1', /Line of scrimmage/],
  ])('of %s shows what was reached', (name, reached) => {
    const play = trueRecord(name);
    const { time, pair } = decidingMoment(play, { ...play.ruling, certain: true });
    const frame = play.frames.find((each) => each.time >= time);
    expect(pair.other.name ?? pair.other).toMatch(reached);
    expect(gapIn(play, frame, pair).value).toBeLessThan(0.3);
  });
});

it('names every player apart, also where a play has no formation', () => {
  const carriedOn = { ...trueRecord('tackle-1'), play: { ...record.play, continues: true } };
  for (const play of [record, carriedOn]) {
    expect(new Set(play.frames[0].bases.map(({ id }) => playerName(play, id))).size).toBe(22);
  }
});
