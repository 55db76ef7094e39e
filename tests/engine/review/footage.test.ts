import { describe, expect, it } from 'vitest';
import { RunFinder } from '../../../src/engine/review/runs';
import { withIdentitiesOf } from '../../../src/engine/review/second-look';
import { timeText } from '../../../src/engine/review/words';
import { Backlog } from '../../../src/ui/platform/recorder/backlog';
import { trueRecord } from '../../support/plays';

/** One letter a frame, at ten frames a second. The snap is the frame before a run. */
function runsIn(frames: string) {
  const finder = new RunFinder();
  const activities = { h: 'set-up', '.': 'still', R: 'running', s: 'stopped' };
  const runs = [...frames].map((letter, index) => {
    const snapTime = letter === 'R' ? (frames.slice(0, index).replace(/R+$/, '').length - 1) / 10 : undefined;
    return finder.see({ time: index / 10, activity: activities[letter], snapTime });
  });
  return [...runs, finder.end()].flatMap((run) =>
    run ? { first: Math.round(10 * run.from), last: Math.round(10 * run.to) } : [],
  );
}

describe('splitting a recording', () => {
  it('starts each play a little before the board, and never under a hand', () => {
    expect(runsIn('.....RRRRsshh.RRRRRss')).toEqual([
      { first: 2, last: 8 },
      { first: 13, last: 18 },
    ]);
  });

  it('passes over a knock, and keeps a play that the video cuts off', () => {
    expect(runsIn('..R......RRRR')).toEqual([{ first: 6, last: 12 }]);
  });
});

describe('a second look', () => {
  const record = trueRecord('tackle-1');
  const dealtAfresh = (without?: string) => ({
    ...record,
    frames: record.frames.map(({ time, bases }) => ({
      time,
      bases: bases
        .filter(({ id }) => id !== without)
        .map((each) => ({ ...each, id: `new-${each.id}`, side: 'defense', x: each.x + 0.1 })),
    })),
  });

  it('keeps its own poses, under the first look’s ids and sides', () => {
    const expected = record.frames[9].bases.map((each) => ({ ...each, x: each.x + 0.1 }));
    expect(withIdentitiesOf(record, dealtAfresh()).frames[9].bases).toEqual(expected);
  });

  it('is not used if it missed a player', () => {
    expect(withIdentitiesOf(record, dealtAfresh('d3'))).toBeUndefined();
  });
});

it('an encoder that falls behind loses old frames, not the snap or the whistle, and leaks none', () => {
  const backlog = new Backlog();
  let closed = 0;
  for (let time = 0; time < 100; time++) {
    backlog.push({ time, frame: { close: () => closed++ } });
    backlog.thinTo(20);
  }
  const times = [];
  for (let item; (item = backlog.shift());) times.push(item.time);
  expect(times.length).toBeLessThanOrEqual(20);
  expect(closed + times.length).toBe(100);
  expect([times[0], ...times.slice(-9)]).toEqual([0, 91, 92, 93, 94, 95, 96, 97, 98, 99]);
});

it('writes times in seconds, and with minutes in a long recording', () => {
  expect([-0.25, 1.4333, 59.9996, 725.4].map(timeText)).toEqual(['−0.250 s', '1.433 s', '1:00.000', '12:05.400']);
});
