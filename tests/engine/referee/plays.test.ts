import { describe, expect, it } from 'vitest';
import { Plays } from '../../../src/engine/referee/plays';
import { judgeRecord } from '../../../src/rules/football/judge/judge';
import { BASE, BOARD, def, filmed, off, sceneOf } from '../../rules/football/board';

const TABLE = { board: BOARD, base: BASE, shapes: {}, camera: { eye: { heightMm: 1000 } } };

/** The holder is stopped at 0.51 s by a defender who reads 2 mm away, until the table learns his true length. */
function eventsOf(tableAt, seconds, cutOff) {
  const plays = new Plays();
  plays.armed = { type: 'arm', play: sceneOf('tudor-2017').play, wholeClip: true };
  const frames = filmed(seconds, (time) => [off('h', Math.min(90 * time, 45.9), 0), def('d', 47.9, 0)]);
  const live = frames.flatMap(([time, ...bases]) => plays.see({ time, bases }, tableAt(time), true));
  return { live, record: plays.end(cutOff).at(-1).record };
}

describe('a live play', () => {
  const learned = { ...TABLE, shapes: { d: { ...BASE, lengthMm: 34 } } };

  it('is whistled by outlines that were learned after the snap', () => {
    const { live } = eventsOf((time) => (time > 0.2 ? learned : TABLE), 0.9);
    expect(live.at(-1)).toMatchObject({ type: 'whistle', ruling: { kind: 'tackle' } });
  });

  it('is recorded with the latest outlines, and ruled as that record is when judged again', () => {
    const { record } = eventsOf((time) => (time > 0.8 ? learned : TABLE), 0.9);
    expect(record).toMatchObject({ shapes: learned.shapes, ruling: { kind: 'tackle', certain: true } });
    expect(judgeRecord(JSON.parse(JSON.stringify(record))).ruling).toEqual(record.ruling);
  });

  it('keeps in its record why it was cut off', () => {
    const cutOff = 'The video broke off during the play.';
    const { record } = eventsOf(() => TABLE, 0.3, cutOff);
    expect(record).toMatchObject({ cutOff, ruling: { kind: 'live', certain: false, doubt: cutOff } });
  });
});
