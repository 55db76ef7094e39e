import { describe, expect, it } from 'vitest';
import { readRecord } from '../../../src/engine/record/read';
import { reportOf } from '../../../src/rules/core';
import { corrected } from '../../../src/rules/football/judge/corrections';
import { judgePlay, judgeRecord } from '../../../src/rules/football/judge/judge';
import { def, extras, filmed, flickering, judged, off, sceneOf } from './board';
import { fullGame, shortGame } from './coach';
import { stickPass } from './stick-passes';

describe.each(['tudor-2017', 'toepro'])('the race to the target, under %s', (book) => {
  // The target's edge is 95 mm past midfield, and the receiver's front gets there after a second.
  const target = { yard: 60, y: 230, radiusMm: 5, sigmaMm: 0.6 };
  const play = (more = {}) => ({ call: 'pass', continues: true, target: { ...target, ...more } });
  const framesOf = (basesAt, lasting = 2.5) =>
    flickering(filmed(lasting, (time) => [...basesAt(time), ...extras(time, 10, 10)]));
  const race = (basesAt, more?, lasting?) => judged(book, play(more), ...framesOf(basesAt, lasting)).ruling;
  const receiver = (time, y = 230) => off('h', 35 + 60 * time, y);
  const defender = (time, arrival) => def('d', Math.max(100, 105 + 60 * (arrival - time)), 230);
  const racing = (arrival) => (time) => [off('h', Math.min(100, 35 + 60 * time), 230), defender(time, arrival)];
  const far = def('d', 400, 250);

  it('G-sticks: is a catch for the receiver who is first, at the target', () => {
    expect(race(racing(1.3))).toMatchObject({ kind: 'caught', bases: ['h'], spotYard: 60, certain: true });
  });

  it('G-sticks: is an interception for the defender who is first', () => {
    expect(race(racing(0.7))).toMatchObject({ kind: 'intercepted', bases: ['d'], certain: true });
  });

  it('G-sticks: is too close to call when they arrive together', () => {
    expect(race(racing(1.005))).toMatchObject({
      certain: false,
      doubt: 'Two players arrived together: too close to call which was first.',
    });
  });

  it('G-sticks: is incomplete once the receiver has gone 5 yards past, and too close to call if he grazed it', () => {
    const missed = race((time) => [receiver(time, 208), far]);
    expect(missed).toMatchObject({ kind: 'incomplete', certain: true });
    // He is nearest, 22 mm off, with his middle abreast of it at 1.33 s, and 72 mm off 1.14 s later.
    expect(missed.time).toBeCloseTo(2.48, 1);
    expect(race((time) => [receiver(time, 214.6), far], {}, 3)).toMatchObject({
      certain: false,
      doubt: 'Too close to the target to be sure.',
    });
  });

  it('G-sticks: is incomplete when the receiver turns away, or goes out of bounds', () => {
    const turned = race((time) => [off('h', 35 - 60 * time, 230, { heading: 180 }), far]);
    const out = race((time) => [off('h', 35, 240 + 40 * time, { heading: 90 }), far]);
    expect([turned, out]).toMatchObject([0, 1].map(() => ({ kind: 'incomplete', certain: true })));
  });

  it('G-sticks: is a catch when a magnet stops the receiver at its edge, but not when a defender holds him there', () => {
    const stopped = (time) => off('h', Math.min(94.6, 35 + 60 * time), 230);
    expect(race((time) => [stopped(time), far])).toMatchObject({ kind: 'caught', certain: true });
    expect(race((time) => [stopped(time), def('d', 58, 210)]).certain).toBe(false);
  });

  it('G-sticks: is less sure of a target that was tapped, and unsure of a defender who could not be seen', () => {
    expect([race(racing(1.08)).certain, race(racing(1.08), { sigmaMm: 3 }).certain]).toEqual([true, false]);
    const hidden = race((time) => [receiver(time), { ...defender(time, 1.3), hidden: time > 0.4 }]);
    expect(hidden).toMatchObject({
      kind: 'caught',
      certain: false,
      doubt: 'A player near the target could not be seen.',
    });
  });

  it('G-sticks: is still live if the board stops first, and an exact tie is incomplete', () => {
    expect(race(racing(2), {}, 0.5)).toMatchObject({ kind: 'live', certain: true });
    const tie = judged(book, play({ sigmaMm: 0 }), [0, ...racing(1)(0)], [1, ...racing(1)(1)]);
    expect(tie.ruling).toMatchObject({ kind: 'incomplete', certain: true });
  });

  it('G-sticks: is read from a saved record, and an official can say who was first', () => {
    const frames = framesOf(racing(1.005)).map(([time, ...bases]) => ({ time, bases }));
    const record = judgeRecord(readRecord(JSON.stringify({ ...sceneOf(book, play()), frames })));
    const ruled = (kind) => corrected(record, { ending: { time: 1, kind } }).ruling;
    expect(['caught', 'intercepted'].map(ruled)).toMatchObject([
      { kind: 'caught', bases: ['h'], certain: true },
      { kind: 'intercepted', bases: ['d'], certain: true },
    ]);
  });
});

it('G-sticks: simulated races are never called wrongly with confidence', () => {
  const calls = Array.from({ length: 30 }, (_, seed) => stickPass(7000 + seed, 0.7))
    .filter(Boolean)
    .map(({ record, kind }) => ({ truly: kind, ...judgePlay(record).ruling }));
  const sure = calls.filter(({ certain }) => certain);
  expect(sure.length).toBeGreaterThan(0.6 * calls.length);
  expect(sure.filter(({ kind, truly }) => kind !== truly)).toEqual([]);
});

describe.each([
  { book: 'tudor-2017', started: shortGame, aim: 'target', line: 75 },
  { book: 'toepro', started: fullGame, aim: 'aim', line: 25 },
])('a pass by sticks in a game of $book', ({ book, started, aim, line }) => {
  const mm = (yard) => 10 * (yard - 50);
  /** The board has stopped, with the receiver's base this far across from the quarterback's, 5 yards past the line. */
  async function thrown(acrossMm, table = {}) {
    const coach = (await started({ passing: 'sticks', formation: 'off' })).pick('pass', 'h');
    const bases = [
      off('h', mm(line - 5), -200, { role: 'quarterback' }),
      off('wide', mm(line + 5), acrossMm - 200, { role: 'receiver' }),
      off('guard', mm(line - 1), -240, { role: 'guard' }),
      def('back', mm(line + 20), 250),
    ];
    const frames = [0, 1].map((time) => ({ time, bases }));
    const judgment = judgePlay({ ...sceneOf(book, coach.prompt('watch').play), ...table, frames });
    coach.send({ type: 'answer', prompt: 'watch', answer: reportOf(judgment), by: 'camera' });
    return coach.pick(aim, 'wide');
  }
  // The ring of a short throw is 53.1 mm from the middle of the receiver's base.
  const onRing = { yard: line + 8.8, y: -150, found: { radiusMm: 4, sigmaMm: 0.6 } };
  const placed = async () => (await thrown(50)).tap('stick-target', onRing);
  const seen = (coach, first) => ({
    bases: [first],
    certain: true,
    players: coach.players({
      wide: ['offense', line + 8.4],
      guard: ['offense', line + 8],
      back: ['defense', line + 10],
    }),
  });
  const ended = (coach, kind, first) => coach.ends(kind, line + 8.8, seen(coach, first));

  it.each([
    [50, 'a throw of 4 3/8 inches. The target goes 1 1/2 inches', 53.1],
    [200, 'a throw of 8 3/4 inches. The target goes 3 inches', 91.2],
    [400, 'a throw of 16 1/4 inches. The target goes 6 inches', 167.4],
  ])(
    'G-sticks: measures the throw, and shows where the target goes (%i mm across)',
    async (acrossMm, words, ringMm) => {
      const coach = await thrown(acrossMm);
      expect(coach.said).toBe(`The pass is for the wide: ${words} from the receiver`);
      expect(coach.view.diagram.sticks.ringMm).toBeCloseTo(ringMm);
      expect(coach.view.diagram.sticks.throw.to).toEqual({ yard: line + 3.5, y: acrossMm - 200 });
    },
  );

  it('G-sticks: asks which stick when the throw is too close to 6 inches', async () => {
    const coach = await thrown(116);
    const { choices, detail } = coach.prompt('throw-length');
    expect([choices.map(({ id }) => id), detail]).toEqual([
      ['short', 'medium'],
      'It is too close to 6 inches for the camera to tell.',
    ]);
    expect(coach.choose('throw-length', 'medium').board.instruction).toBe(
      'Put the target 3 inches from the receiver’s base.',
    );
  });

  it('G-sticks: is less sure of inches on a table that nobody has measured', async () => {
    const guessed = { scaleIsGuessed: true };
    expect((await thrown(135)).board.instruction).toMatch(/^A throw of 6 5\/8 inches\. Put the target 3 inches/);
    expect((await thrown(135, guessed)).prompt('throw-length').detail).toMatch(
      /too close to 6 inches.*Measuring the board/,
    );
    const beyond = { ...onRing, yard: line + 3.5 + 18.7, y: 200 };
    const long = await thrown(400);
    expect(() => long.tap('stick-target', beyond)).toThrow(/Put it on the ring/);
    expect((await thrown(420, guessed)).tap('stick-target', { ...beyond, y: 220 }).offered).toContain('watch');
  });

  it('G-sticks: refuses a target that is off the ring or off the field', async () => {
    const coach = await thrown(50);
    expect(() => coach.tap('stick-target', { ...onRing, yard: line + 7 })).toThrow(/is 3\/4 inch from the receiver/);
    expect(() => coach.tap('stick-target', { ...onRing, y: 290 })).toThrow(/out of bounds/);
  });

  it('G-sticks: has the camera watch the race, and plays on from a catch', async () => {
    const coach = await placed();
    const { found, ...place } = onRing;
    expect(coach.prompt('watch').play).toMatchObject({
      holder: { id: 'wide' },
      continues: true,
      target: { ...place, ...found },
    });
    expect(ended(coach, 'caught', 'wide').said).toBe('Complete to the wide');
    expect(coach.prompt('watch').play).toMatchObject({ call: 'run', holder: { id: 'wide' } });
    expect(coach.prompt('watch').play.target).toBeUndefined();
    expect(coach.ends('tackle', line + 12).figure('Passing yards')).toEqual([12, 0]);
  });

  it('G-sticks: counts an interception, a miss and a lineman’s catch against the passer', async () => {
    expect(ended(await placed(), 'intercepted', 'back').figure('Interceptions thrown')).toEqual([1, 0]);
    expect(ended(await placed(), 'incomplete', 'wide').figure('Passes completed')).toEqual(['0 of 1', '0 of 0']);
    expect(ended(await placed(), 'caught', 'guard').said).toBe('Incomplete: an ineligible player reached the target');
  });

  it('G-sticks: keeps a doubt, and gives the receiver a pass that an official takes from the defender', async () => {
    const coach = await placed();
    const report = {
      ...seen(coach, 'back'),
      kind: 'intercepted',
      spotYard: line + 8.8,
      certain: false,
      doubt: 'Together.',
    };
    const { id, doubt } = coach.tap('watch', { report }).view.lastCall;
    coach.send({ type: 'overrule', target: id, answer: { report: { ...report, kind: 'caught', certain: undefined } } });
    expect([doubt, coach.said]).toEqual(['Together.', 'Complete to the wide']);
  });

  it('G-sticks: runs again when nobody got there, and then may be given up', async () => {
    const coach = (await placed()).ends('live');
    expect(coach.offered).not.toContain('stick-target');
    expect(coach.prompt('watch').play.target.yard).toBe(onRing.yard);
    expect(coach.tap('incomplete').figure('Passes completed')[0]).toBe('0 of 1');
  });

  it('G-sticks: has the same steps by taps, and a catch in the end zone scores', async () => {
    const coach = (await started({ passing: 'sticks' })).tap('pass').ends('may-pass').tap(aim);
    expect(coach.prompt('throw-length').choices).toHaveLength(3);
    coach.choose('throw-length', 'long').mark('stick-target', 103);
    expect(coach.board.instruction).toMatch(/Who reached the target first\?$/);
    expect(coach.tap('complete').board.score).toEqual([6, 0]);
  });
});
