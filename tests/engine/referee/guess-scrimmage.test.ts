import { expect, it } from 'vitest';
import { guessScrimmage } from '../../../src/engine/referee/guess-scrimmage';
import { TYPICAL_FIELD } from '../../../src/ui/components/board/scene';
import { benchClip } from '../../browser/support/play';

it.each(['tackle-1', 'tackle-2', 'tackle-4', 'pass-1', 'touchdown-1'])(
  'starts within a yard of the line in %s',
  (name) => {
    const { truth } = benchClip(name);
    expect(Math.abs(guessScrimmage(truth, truth.frames[0].bases) - truth.play.scrimmageYard)).toBeLessThanOrEqual(1);
  },
);

it('starts at midfield when nobody is lined up', () => {
  expect(guessScrimmage(TYPICAL_FIELD, [{ x: -200, y: 0, heading: 0 }])).toBe(50);
});
