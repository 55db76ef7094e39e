import { describe, expect, it } from 'vitest';
import { openGame } from '../../../src/engine/game/game';
import { viewOf } from '../../../src/engine/game/view';
import { judgePlay } from '../../../src/rules/football/judge/judge';
import { callWords } from '../../../src/rules/football/shared/words';
import { def, extras, filmed, flickering, judged, off, sceneOf } from './board';
import { Coach, fullGame, shortGame } from './coach';
import { trackedPlay } from './simulated';

const seconds = ({ board }) => Object.fromEntries(board.timers.map(({ label, seconds: left }) => [label, left]));

describe('the length of a game', () => {
  it('P-period: two halves have one half time, and no change of ends between', async () => {
    const coach = await fullGame({ periods: 'halves', quarter: '2-plays' });
    expect(coach.board.period).toBe('1st half');
    coach.runTo(26).runTo(27);
    expect([coach.situation, coach.board.period]).toEqual(['Half time', '2nd half']);
    coach.choose('choose', 'receive').choose('choose', 'left').tap('kick-off').tap('touchback');
    expect(coach.runTo(26).runTo(27).said).toMatch(/Level after two halves: overtime$/);
    expect(coach.view.boxScore[0].columns).toEqual(['Team', '1st half', '2nd half', 'Overtime', 'Total']);
  });

  it('P-period: a timed half has its own minutes, and the second ends the game', async () => {
    const coach = await fullGame({ periods: 'halves', quarter: '30-minutes' });
    expect(seconds(coach).Clock).toBe(1800);
    coach.runTo(100).tap('try-for-2').runTo(99).tap('end-period');
    coach.choose('choose', 'receive').choose('choose', 'left').tap('end-period');
    expect(coach.board.result.text).toBe('Hawks win 6–0');
  });

  it('T-series: a possession has as many plays and minutes as the league says', async () => {
    const coach = await shortGame({ possessionPlays: 2, possessionMinutes: 5 });
    expect([coach.situation, seconds(coach).Possession]).toEqual(['Play 1 of 2 at the Bears 25', 300]);
    expect(coach.runTo(80).offered).toContain('field-goal');
    expect(coach.runTo(81).said).toMatch(/Bears take over$/);
  });
});

it('P-kickoff: is from the line that the league chose', async () => {
  const coach = await fullGame({ kickoffYard: 30 });
  expect(coach.runTo(100).tap('try-for-2').runTo(100).situation).toBe('Kickoff from the Hawks 30');
});

describe('clocks', () => {
  it('P-timers: a long count for the defense is not charged to the offense', async () => {
    const coach = await fullGame({ offenseSeconds: 60, defenseSeconds: 70, pivotSeconds: 15, passSeconds: 30 });
    expect(seconds(coach)).toEqual({ Play: 60 });
    expect(seconds(coach.tap('defense-sets'))).toEqual({ Defense: 70 });
    expect(seconds(coach.tap('pass').ends('may-pass'))).toEqual({ React: 15, Pass: 45 });
  });

  it('T-set: a count can be changed, added or left out', async () => {
    const coach = await shortGame({ offenseSeconds: 0, defenseSeconds: 20, pivotSeconds: 10, passSeconds: 30 });
    const counts = () => coach.board.timers.slice(1).map(({ label, seconds: left }) => `${label} ${left}`);
    const steps = [
      () => coach.tap('offense-count'),
      () => coach.tap('defense-count'),
      () => coach.tap('pass').ends('may-pass').tap('target'),
      () => coach.tap('complete'),
    ];
    expect(steps.map((step) => step() && counts())).toEqual([[], ['Defense 20'], ['Pass 30'], ['Pivot 10']]);
  });
});

describe('formation checks', () => {
  const fouls = [{ kind: 'offside', bases: ['o1'], side: 'offense' }];

  it.each(['advise', 'off', undefined])('G-formation: %s throws no flag', async (formation) => {
    const coach = (await fullGame(formation && { formation })).tap('run').ends('tackle', 28, { fouls });
    expect([coach.said, coach.situation]).toEqual(['Tackled at the 28, gain of 3', '2nd & 7 at the Hawks 28']);
  });

  it('G-formation: a game that was saved before there was a choice still has its flags', async () => {
    const { log } = (await fullGame({ formation: 'enforce' }))
      .tap('run')
      .ends('tackle', 28, { fouls })
      .tap('accept').game;
    const saved = await openGame({ ...log, version: 1, options: { quarter: '15-plays' } });
    expect(viewOf(saved).scoreboard.situation).toBe('1st & 15 at the Hawks 20');
  });

  it('G-formation: the short game notes a foul, unless checks are off', async () => {
    const said = async (formation) => (await shortGame({ formation })).tap('run').ends('tackle', 80, { fouls }).said;
    expect(await said('advise')).toBe('Tackled at the 20, gain of 5. At the snap: offside');
    expect(await said('off')).toBe('Tackled at the 20, gain of 5');
  });

  it('G-formation: enforced in the short game, the other team may have even a touchdown run again', async () => {
    const flagged = async () =>
      (await shortGame({ formation: 'enforce' })).tap('run').ends('touchdown', 100, { fouls });
    const again = await flagged();
    expect([again.board.score, again.prompt('run-again').team]).toEqual([[0, 0], 1]);
    expect([again.tap('run-again').situation, again.figure('Plays')]).toEqual(['Play 1 of 4 at the Bears 25', [0, 0]]);
    const stands = (await flagged()).tap('decline');
    expect([stands.board.score, stands.situation]).toEqual([[6, 0], 'Try at the Bears 2']);
  });
});

describe.each([
  ['the short game', shortGame, 'forward-progress'],
  ['the full game', fullGame, 'dead-ball'],
])('stoppages in %s', (_, started, downHere) => {
  const next = ({ view }) => view.prompts.find((prompt) => prompt.next).id;

  it('G-stoppage: one more than the limit ends the run, and the next run has its own', async () => {
    const coach = (await started({ stoppages: 1 })).tap('run');
    expect(next(coach.ends('live', 78))).toBe('watch');
    expect(next(coach.ends('live', 80))).toBe(downHere);
    expect(coach.board.instruction).toMatch(/^No stoppage is left/);
    expect(next(coach.tap(downHere).tap('run').ends('live', 82))).toBe('watch');
  });

  it('G-stoppage: a carrier who left the picture uses none', async () => {
    const coach = (await started({ stoppages: 0 })).tap('run').ends('live', 78, { outOfView: true, certain: false });
    expect(next(coach)).toBe('watch');
  });

  it('G-stoppage: says who may pivot', async () => {
    const hands = async (stoppagePivots) =>
      (await started({ stoppagePivots })).tap('run').ends('live', 78).view.diagram.hands;
    expect(await hands('unchecked')).toBeUndefined();
    expect(await hands('nobody')).toMatchObject({ offense: { may: 'nothing' }, defense: { may: 'nothing' } });
    expect(await hands('carrier')).toMatchObject({
      offense: { may: 'pivot', who: 'holder' },
      defense: { may: 'pivot' },
    });
  });

  it('G-stoppage: limits the pivots before the snap', async () => {
    const coach = await started({ snapPivots: 4 });
    coach.tap(coach.offered.includes('angles') ? 'angles' : 'audibles');
    expect([coach.view.diagram.hands.offense.most, coach.board.instruction]).toEqual([
      4,
      expect.stringMatching(/p to 4 /),
    ]);
  });
});

describe('stationary players', () => {
  const frames = (lasting) =>
    flickering(
      filmed(lasting, (time) => [
        off('h', 60 * time, 230),
        ...extras(time, 10, 7),
        ...[0, 1].map((at) => def(`still${at}`, 250, 60 * at)),
        // These two only block each other.
        def('held0', 150, -100),
        def('held1', 180, -100),
      ]),
    );
  const flags = (stationary, lasting = 1.5) =>
    judged('tudor-2017', { options: { stationary } }, ...frames(lasting)).flags;

  it('G-still: finds more than the limit, of those who stood free through a run of some length', () => {
    expect(flags(1)).toMatchObject([{ kind: 'too-many-stationary', side: 'defense', bases: ['still0', 'still1'] }]);
    expect([flags(2), flags('any'), flags(1, 0.5)]).toEqual([undefined, undefined, undefined]);
  });

  it('G-still: is said with the call, and is no flag', async () => {
    const coach = (await fullGame({ stationary: 1 })).tap('run').ends('tackle', 28, { flags: flags(1) });
    expect(coach.said).toBe('Tackled at the 28, gain of 3. Check: 2 Bears never moved, and 1 may be stationary');
    expect(coach.situation).toBe('2nd & 7 at the Hawks 28');
  });
});

describe('an uncertain tackle', () => {
  const playOn = { options: { uncertainTackle: 'play-on' } };
  /** The carrier passes one defender at a gap, and is stopped by another at the 38. */
  const run = (gapMm) =>
    flickering(
      filmed(2.6, (time) => [
        off('h', Math.min(120, 60 * time), 230),
        def('passed', 20, 210 - gapMm),
        def('tackler', 120, 230),
        ...extras(time, 10, 9),
      ]),
    );

  it('G-brush: is whistled by default, and otherwise is no tackle, with the call marked for review', () => {
    expect(judged('tudor-2017', {}, ...run(0.15)).ruling).toMatchObject({ bases: ['h', 'passed'], certain: false });
    const { ruling } = judged('tudor-2017', playOn, ...run(0.15));
    expect(ruling).toMatchObject({ kind: 'tackle', bases: ['h', 'tackler'], certain: false });
    expect(callWords({ ...sceneOf('tudor-2017'), ruling })).toMatchObject({
      text: 'Marked for review. Tackled at the 38, gain of 12',
      doubt: expect.stringMatching(/^A brush at the 4\d was too close to call, so the play went on\.$/),
    });
  });

  it('G-brush: leaves a plain miss and a plain tackle certain', () => {
    expect(judged('tudor-2017', playOn, ...run(3)).ruling).toMatchObject({ bases: ['h', 'tackler'], certain: true });
  });

  it('G-brush: never ends a play sooner, or changes a call that was certain', () => {
    const pairs = Array.from({ length: 16 }, (_, seed) => {
      const { record } = trackedPlay(9000 + seed);
      const play = { ...record.play, options: { ...record.play.options, ...playOn.options } };
      return [judgePlay(record).ruling, judgePlay({ ...record, play }).ruling];
    });
    expect(pairs.filter(([usual, lenient]) => lenient.time < usual.time - 0.05)).toEqual([]);
    const certain = pairs.filter(([usual]) => usual.certain);
    expect(certain.length).toBeGreaterThan(8);
    expect(certain.map(([, { kind, bases }]) => [kind, bases])).toEqual(
      certain.map(([{ kind, bases }]) => [kind, bases]),
    );
  });

  it('G-brush: stays marked in the game until an official has looked', async () => {
    const { ruling } = judged('tudor-2017', playOn, ...run(0.15));
    const coach = (await shortGame(playOn.options))
      .tap('run')
      .ends('tackle', 80, { certain: false, doubt: ruling.doubt });
    expect([coach.situation, coach.view.lastCall.doubt]).toEqual(['Play 2 of 4 at the Bears 20', ruling.doubt]);
    expect(
      coach.send({ type: 'review', open: false, target: coach.view.lastCall.id }).view.lastCall.doubt,
    ).toBeUndefined();
  });
});

it('refuses a house rule that the book does not offer', async () => {
  await expect(Coach.of('toepro', { kickoffYard: 99 })).rejects.toThrow(/"kickoffYard" cannot be 99/);
});
