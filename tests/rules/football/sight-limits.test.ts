import { describe, expect, it } from 'vitest';
import { playByPlayCsv } from '../../../src/engine/game/sheets';
import { readRecord } from '../../../src/engine/record/read';
import { playSummary } from '../../../src/node/play-summary';
import { doubtName, reportOf } from '../../../src/rules/core';
import { corrected } from '../../../src/rules/football/judge/corrections';
import { checkFormation } from '../../../src/rules/football/judge/formation';
import { judgeRecord, startJudging } from '../../../src/rules/football/judge/judge';
import { areaOf, def, extras, filmed, flickering, off, sceneOf } from './board';
import { Coach } from './coach';

const TUDOR = 'tudor-2017';
/** From the offense's 5 to the defense's 30, with both sidelines. */
const VIEW = { left: -450, right: 200, top: -300, bottom: 300 };

/** A play as a camera with that view records it: a base outside it is hidden where it was last seen, or not there. */
function recorded(seconds, basesAt, { play = {}, view = {}, rulebook = TUDOR, ...more } = {}) {
  const { left, right, top, bottom } = { ...VIEW, ...view };
  const last = new Map();
  const frames = flickering(filmed(seconds, basesAt)).map(([time, ...bases]) => ({
    time,
    bases: bases.flatMap((base) => {
      const isShown = base.x > left + 8 && base.x < right - 8 && base.y > top + 8 && base.y < bottom - 8;
      if (isShown) last.set(base.id, { ...base, hidden: true });
      return isShown ? base : (last.get(base.id) ?? []);
    }),
  }));
  const record = { ...sceneOf(rulebook, play), visibleArea: areaOf(left, right, top, bottom), frames, ...more };
  return judgeRecord(readRecord(JSON.stringify(record)));
}

/** So many of each side, who run well away from the ball and from the picture's edge. */
const crowd = (time, offense, defense, until = Infinity) =>
  extras(time, offense, defense, until).map((base) => (base.side === 'defense' ? { ...base, x: base.x - 700 } : base));

/** The holder is stopped by a defender with his front at `front`. Two more defenders are outside the picture. */
const tackledAt = (front) => (time) => [
  off('h', Math.min(front - 45 + 90 * time, front), 0),
  def('d', front, 0),
  ...crowd(time, 10, 8),
];

describe('a carrier who leaves the picture', () => {
  const downfield = (time) => [off('h', 100 + 120 * time, 0), ...crowd(time, 10, 11)];

  it.each([TUDOR, 'toepro'])('is an unsure call that says so, spotted where he was last seen: %s', (rulebook) => {
    const record = recorded(2, downfield, { rulebook });
    const doubt = 'The ball carrier left the picture at the 30.';
    expect(record.ruling).toMatchObject({ kind: 'live', certain: false, outOfView: true, doubt });
    expect(record.ruling.spotYard).toBeCloseTo(70.4, 1);
    expect(playSummary(record)).toContain(`No call. Last seen at the 30\n  ${doubt}`);
    expect(judgeRecord(readRecord(JSON.stringify(record))).ruling).toEqual(record.ruling);
  });

  it('keeps the down open in a game, with the reason beside the call', async () => {
    const coach = (await Coach.of(TUDOR))
      .flip('toss', 'heads')
      .choose('choose', 'offense')
      .choose('direction', 'right');
    coach.tap('run').send({ type: 'answer', prompt: 'watch', answer: reportOf(recorded(2, downfield)), by: 'camera' });
    expect(coach.view.lastCall).toMatchObject({
      headline: 'Out of view',
      text: expect.stringMatching(/^Last seen at the 30/),
      doubt: 'The ball carrier left the picture at the 30.',
    });
    expect(coach.offered).toContain('forward-progress');
    expect(playByPlayCsv(coach.view)).toContain('Cannot tell: The ball carrier left the picture at the 30.');
  });

  it('is whistled within a fifth of a second', () => {
    const record = recorded(2, downfield);
    const judge = startJudging(record);
    expect(record.frames.find((frame) => judge.see(frame))!.time - record.ruling.time).toBeLessThan(0.2);
  });

  it('is not out of bounds at a sideline that the picture lacks', () => {
    const sideways = (time) => [off('h', 0, 100 + 120 * time, { heading: 90 }), ...crowd(time, 7, 7)];
    expect(recorded(2, sideways, { view: { bottom: 200 } }).ruling).toMatchObject({ kind: 'live', outOfView: true });
  });

  it('is told from one who is hidden in the middle of it', () => {
    const covered = (time) => [off('h', 60 * time, 0, { hidden: time > 0.5 }), ...crowd(time, 10, 11)];
    expect(recorded(1, covered).ruling).toMatchObject({ certain: false, doubt: expect.not.stringMatching(/picture/) });
  });

  it('may be given an ending by an official', () => {
    const { ruling } = corrected(recorded(2, downfield), { ending: { time: 1.5, kind: 'touchdown' } });
    expect(ruling).toMatchObject({ kind: 'touchdown', certain: true });
    expect(ruling.outOfView).toBeUndefined();
  });
});

describe('defenders outside the picture', () => {
  const FROM_OUTSIDE = { certain: false, doubt: expect.stringMatching(/defender outside the picture/) };

  it('leave a tackle well inside it certain', () => {
    expect(recorded(1, tackledAt(60)).ruling).toMatchObject({ kind: 'tackle', certain: true });
  });

  it('put one at its edge in doubt', () => {
    expect(recorded(1, tackledAt(160)).ruling).toMatchObject({ kind: 'tackle', ...FROM_OUTSIDE });
  });

  it('cannot be behind the offense, so a short defense is then a player missed', () => {
    const { ruling } = recorded(1, tackledAt(60), { view: { right: 700 } });
    expect(ruling).toMatchObject({ certain: false, doubt: expect.stringMatching(/too few/) });
  });

  it('do not exist when all eleven are in view', () => {
    const all = (time) => [...tackledAt(160)(time).slice(0, 2), ...crowd(time, 10, 10)];
    expect(recorded(1, all).ruling.certain).toBe(true);
  });

  it.each([
    ['runs out of it', (time) => def('x', 160 + 150 * time, 100, { heading: 0 })],
    ['runs into it', (time) => def('x', 210 - 90 * time, 100)],
  ])('cast no doubt well inside it when one %s', (_name, other) => {
    expect(recorded(1, (time) => [...tackledAt(60)(time), other(time)]).ruling.certain).toBe(true);
  });

  it('cast doubt when one is first found beside the carrier', () => {
    const late = (time) => [...tackledAt(60)(time), ...(time > 0.6 ? [def('x', 30, 25)] : [])];
    expect(recorded(1, late).ruling.certain).toBe(false);
  });
});

describe('a pass', () => {
  const LINE = [-60, -30, 0, 30, 60].map((y) => off(`l${y}`, -2, y));
  const passing = (receiverAt, defenders, mates = 4) =>
    recorded(
      1,
      (time) => [
        off('h', -50, 0),
        ...LINE,
        off('r', receiverAt(Math.min(time, 0.7)), 150),
        ...Array.from({ length: mates }, (_, i) => off(`m${i}`, 40 * Math.min(time, 0.7), -250 + 40 * i)),
        ...crowd(time, 0, defenders, 0.7),
      ],
      { play: { call: 'pass' }, view: { left: -350 } },
    ).ruling;

  it('is certain with the receivers well inside the picture, and deep backs outside it', () => {
    expect(passing((time) => 80 * time, 8)).toMatchObject({ kind: 'may-pass', certain: true });
  });

  it.each([
    ['a receiver has left the picture', (time) => 100 + 200 * time, 11, /receiver.* is out of the picture/],
    ['an unseen defender could cover one', (time) => 100 + 110 * time, 8, /outside the picture could be covering/],
  ])('is unsure when %s', (_name, receiverAt, defenders, doubt) => {
    expect(passing(receiverAt, defenders)).toMatchObject({ certain: false, doubt: expect.stringMatching(doubt) });
  });

  it('is unsure when a receiver was never in it', () => {
    expect(passing((time) => 80 * time, 11, 3).doubt).toBe('A receiver may be outside the picture.');
  });
});

it('finds no foul in a formation whose quarterback stands outside the picture', () => {
  const line = [-60, -30, 0, 30, 60].map((y) => off(`l${y}`, -2, y));
  const bases = [...line, off('back', -105, 40), off('end', -2, 150)];
  expect(checkFormation(sceneOf(TUDOR), bases).fouls).not.toEqual([]);
  const { fouls, notices } = checkFormation({ ...sceneOf(TUDOR), visibleArea: areaOf(-140, 700, -300, 300) }, bases);
  expect(fouls).toEqual([]);
  expect(notices[0].remedy).toBe('The offense has 7 in the picture: any outside it are not checked');
});

describe('a kicked ball', () => {
  const chased = (yard) =>
    recorded(1, (time) => [def('d', 10 * (yard - 50) - 80 + 70 * time, 0), ...crowd(time, 11, 8)], {
      rulebook: 'toepro',
      play: { call: 'kickoff', continues: true, holder: { id: '' }, looseBall: { yard, y: 0 } },
    }).ruling;

  it('is surely recovered well inside the picture', () => {
    expect(chased(56)).toMatchObject({ kind: 'recovered', certain: true });
  });

  it.each([
    [68, 'A player outside the picture could have reached the ball.'],
    [76, 'The ball lies outside the picture.'],
  ])('is in doubt at the %s', (yard, doubt) => {
    expect(chased(yard)).toMatchObject({ certain: false, doubt });
    expect(doubtName(doubt)).toBe('Cannot tell');
  });
});

describe('a camera too low for contact', () => {
  const low = { tooLowForContact: true };

  it.each([
    ['tackle', tackledAt(60)],
    ['out-of-bounds', (time) => [off('h', 0, 200 + 90 * time, { heading: 50 }), ...crowd(time, 10, 11)]],
    ['live', (time) => [off('h', 60 * time, 0), ...crowd(time, 10, 11)]],
  ])('still spots the play, is not certain of it, and says why: %s', (kind, basesAt) => {
    const { spotYard, certain } = recorded(1, basesAt).ruling;
    expect(certain).toBe(true);
    expect(recorded(1, basesAt, low).ruling).toMatchObject({
      kind,
      spotYard,
      certain: false,
      doubt: 'The camera is too low to judge contact.',
    });
    expect(playSummary(recorded(1, basesAt, low))).toContain('Cannot tell. Most likely: ');
  });

  it("leaves an official's own ending certain", () => {
    const ending = { time: 0.5, kind: 'contact', otherId: 'd' };
    expect(corrected(recorded(1, tackledAt(60), low), { ending }).ruling.certain).toBe(true);
  });
});
