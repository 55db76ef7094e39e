import { describe, expect, it } from 'vitest';
import { PlayLife } from '../../../src/engine/referee/play-life';
import { withSightLimits } from '../../../src/engine/referee/sight-limits';
import { sinceLastStill } from '../../../src/engine/referee/snap';
import { judgeRecord } from '../../../src/rules/football/judge/judge';
import { BASE, BOARD, def, filmed, off, sceneOf } from '../../rules/football/board';

const TABLE = { board: BOARD, base: BASE, shapes: {}, camera: { eye: { heightMm: 1000 } } };
const ARM = { type: 'arm', play: sceneOf('tudor-2017').play };

/** The holder is stopped at 0.51 s by a defender who reads 2 mm away, until the table learns his true length. */
function eventsOf(tableAt, seconds, cutOff) {
  const life = new PlayLife();
  life.obey({ ...ARM, wholeClip: true });
  const frames = filmed(seconds, (time) => [off('h', Math.min(90 * time, 45.9), 0), def('d', 47.9, 0)]);
  const live = frames.flatMap(([time, ...bases]) => life.see({ time, bases }, tableAt(time), true));
  return { live, record: life.end(cutOff).at(-1).record };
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

it('takes no picture that is shown twice for the last still one', () => {
  const frames = [0, 0, 0, 0, 0, 0.4, 0.4, 3].map((x, index) => ({ time: index / 30, bases: [off('h', x, 0)] }));
  expect(sinceLastStill(frames as never)[0]).toBe(frames[4]);
});

describe("the limits of a camera's place", () => {
  /** From overhead, 2 pixels to the millimeter. */
  const tableWith = (width, tiltDegrees) => {
    const scale = 2 / Math.hypot(width / 2, 600);
    const boardToLens = [scale, 0, 0, 0, scale, 0, 0, 0, 1];
    const camera = { width, height: 1200, boardToLens, k1: 0, k2: 0, eye: { x: 0, y: 0, heightMm: 1000 } };
    return withSightLimits({ ...TABLE, camera } as never, { tiltDegrees } as never);
  };

  it('are none for a tripod that shows the whole field', () => {
    expect(Object.keys(tableWith(2600, 47))).toEqual(Object.keys(TABLE));
  });

  it('go from the table into the record and its ruling', () => {
    const table = tableWith(1200, 55);
    const { record } = eventsOf(() => table, 0.9);
    expect(Math.max(...record.visibleArea.map(({ x }) => x))).toBeCloseTo(300, 0);
    expect(record).toMatchObject({
      tooLowForContact: true,
      ruling: { certain: false, doubt: expect.stringMatching(/too low/) },
    });
  });
});

describe('the life of a play', () => {
  const LINE_UP = { type: 'line-up', scrimmageYard: 50, attack: 'right' };

  /** The holder runs at 90 mm/s whenever the board does, and meets the defender after half a second of it. */
  function table() {
    const life = new PlayLife();
    let [frames, x] = [0, 0];
    const events: string[] = [];
    function film(seconds: number, running: boolean) {
      for (let count = 0; count < 30 * seconds; count++) {
        if (running) x = Math.min(x + 3, 45.9);
        const bases = [off('h', x, 0), def('d', 45.9, 0), off('m', x, 100), def('n', 100 + x, -100)];
        events.push(...life.see({ time: frames++ / 30, bases }, TABLE, running).map(({ type }) => type));
      }
    }
    return { life, events, still: (seconds) => film(seconds, false), run: (seconds) => film(seconds, true) };
  }

  const WAYS_TO = {
    idle: ({ still }) => still(0.2),
    armed: ({ life, still }) => [life.obey(ARM), still(0.2)],
    live: (at) => [WAYS_TO.armed(at), at.run(0.2)],
    whistled: (at) => [WAYS_TO.live(at), at.run(0.6)],
  };

  const HAPPENINGS = {
    'an order to arm': ({ life }) => life.obey(ARM),
    'an order to line up': ({ life }) => life.obey(LINE_UP),
    'an order to disarm': ({ life }) => life.obey({ type: 'disarm' }),
    'a stop': ({ life, events }) => events.push(...life.end().map(({ type }) => type)),
    'a still board': ({ still }) => still(0.1),
    'a running board': ({ run }) => run(0.1),
    'a long run': ({ run }) => run(2),
  };

  it.each([
    ['idle', 'an order to arm', 'armed', []],
    ['idle', 'a running board', 'idle', []],
    ['idle', 'a stop', 'idle', []],
    ['armed', 'a still board', 'armed', []],
    ['armed', 'a stop', 'armed', []],
    ['armed', 'a running board', 'live', ['snap']],
    ['armed', 'a long run', 'idle', ['snap', 'whistle', 'record']],
    ['armed', 'an order to line up', 'idle', []],
    ['armed', 'an order to disarm', 'idle', []],
    ['live', 'a running board', 'live', []],
    ['live', 'a still board', 'idle', ['whistle', 'record']],
    ['live', 'a stop', 'idle', ['whistle', 'record']],
    ['live', 'an order to arm', 'armed', []],
    ['live', 'an order to line up', 'idle', []],
    ['live', 'an order to disarm', 'idle', []],
    ['whistled', 'a running board', 'whistled', []],
    ['whistled', 'a long run', 'idle', ['record']],
    ['whistled', 'a still board', 'idle', ['record']],
    ['whistled', 'a stop', 'idle', ['record']],
    ['whistled', 'an order to disarm', 'idle', []],
  ])('goes from %s by %s to %s', (from, happening, to, events) => {
    const at = table();
    WAYS_TO[from](at);
    expect(at.life.phase).toBe(from);
    at.events.length = 0;
    HAPPENINGS[happening](at);
    expect([at.life.phase, at.events]).toEqual([to, events]);
  });

  it('waits for the next run when it is armed while the board is running', () => {
    const { life, events, still, run } = table();
    run(0.1);
    life.obey(ARM);
    run(0.1);
    expect(events).toEqual([]);
    still(0.2);
    run(0.1);
    expect(events).toEqual(['snap']);
  });

  it('is disarmed by a snap without its holder, and says so', () => {
    const { life, events, still, run } = table();
    life.obey({ ...ARM, play: { ...ARM.play, holder: { id: 'gone' } } });
    still(0.2);
    run(1);
    expect([life.phase, events]).toEqual(['idle', ['no-holder']]);
  });

  it.each([[ARM], [LINE_UP]])('puts the snap on the last still frame, whatever its order: $type', (order) => {
    const { life, still, run } = table();
    life.obey(order);
    still(0.2);
    run(0.3);
    expect(life.snapTime).toBeCloseTo(5 / 30, 6);
    still(0.1);
    expect(life.snapTime).toBeUndefined();
  });
});
