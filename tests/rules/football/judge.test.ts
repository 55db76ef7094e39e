import { describe, expect, it } from 'vitest';
import { judgePlay, judgeRecord, startJudging } from '../../../src/rules/football/judge/judge';
import { callWords } from '../../../src/rules/football/shared/words';
import { BASE, def, filmed, judged, off, sceneOf } from './board';

const TUDOR = 'tudor-2017';

describe('exact poses', () => {
  it('G-time: finds a contact between two frames, and nothing later moves the spot', () => {
    const { ruling } = judged(TUDOR, {}, [0, off('h', 0, 0), def('d', 50, 0)], [1, off('h', 200, 0), def('d', 50, 0)]);
    expect(ruling).toMatchObject({ kind: 'tackle', bases: ['h', 'd'], certain: true });
    expect(ruling.time).toBeCloseTo(0.25, 2);
    expect(ruling.spotYard).toBeCloseTo(55, 2);
  });

  it('G-touch: bases that touch in the first frame end the play there, and 0.03 mm is no touch', () => {
    expect(judged(TUDOR, {}, [0, off('h', 0, 0), def('d', 0.02, 0)]).ruling).toMatchObject({ kind: 'tackle', time: 0 });
    expect(judged(TUDOR, {}, [0, off('h', 0, 0), def('d', 0.03, 0)]).ruling.kind).toBe('live');
  });

  it("G-shape: a player's own outline counts for gaps and spots", () => {
    const frames = [{ time: 0, bases: [off('h', 0, 0), def('d', 2, 0)] }];
    const { ruling } = judgePlay({ ...sceneOf(TUDOR), shapes: { h: { ...BASE, lengthMm: 34 } }, frames });
    expect(ruling).toMatchObject({ kind: 'tackle', spotYard: 50.2 });
  });

  it('G-seen: a defender that vanishes near the ball makes the call unsure, and one far away does not', () => {
    const vanishing = (edge) =>
      judged(TUDOR, {}, [0, off('h', 0, 0), def('d', edge, 0)], [0.2, off('h', 10, 0)]).ruling;
    expect(vanishing(15)).toMatchObject({ kind: 'live', certain: false });
    expect(vanishing(200)).toMatchObject({ kind: 'live', certain: true });
  });

  it('G-front: by house rule a touch by the side of a defender is no tackle, always or for 5 yards', () => {
    const meets = (tackle, front, heading) =>
      judged(TUDOR, { options: { tackle } }, [0, off('h', front, 0), { ...def('d', front, 0), heading }]).ruling.kind;
    expect([meets('front-only', 80, 180), meets('front-only', 80, 0)]).toEqual(['tackle', 'live']);
    expect([meets('front-first-5', 40, 0), meets('front-first-5', 60, 0)]).toEqual(['live', 'tackle']);
  });

  it('G-output: judging afresh drops what an earlier judgment offered, and keeps other fields', () => {
    const frames = [{ time: 0, bases: [off('h', 0, 0)] }];
    const record = judgeRecord({ ...sceneOf(TUDOR), frames, note: 'mine', receivers: { r: 'open' } });
    expect(record).toMatchObject({ note: 'mine', receivers: undefined, fouls: [], ruling: { kind: 'live' } });
  });

  it('rules on a return with the defense as the carrier', () => {
    const play = { continues: true, returning: true, attack: 'left', holder: { id: 'd' } };
    const { ruling } = judged(TUDOR, play, [0, def('d', 40, 0), off('h', 0, 0)], [1, def('d', 0, 0), off('h', 0, 0)]);
    expect(ruling).toMatchObject({ kind: 'tackle', spotYard: 50, bases: ['d', 'h'] });
  });
});

describe('passes and kicks', () => {
  const receiver = (front, y) => off('r', front, y, { role: 'receiver' });
  const stop = (rulebook, ...bases) => judged(rulebook, { call: 'pass' }, [0, off('h', -80, 0), ...bases]);

  it('T-stop: the quarterback may pass only if someone is open', () => {
    expect(stop(TUDOR, receiver(50, 100)).ruling).toMatchObject({ kind: 'may-pass', spotYard: 50 });
    expect(stop(TUDOR, receiver(50, 100), def('d', 50, 100)).ruling.kind).toBe('no-open-receiver');
  });

  it('T-shovel: is offered within 5 yards, unless a defender is in the way', () => {
    expect(stop(TUDOR, receiver(0, 0)).offers).toEqual([{ kind: 'shovel-pass', bases: ['r'] }]);
    expect(stop(TUDOR, receiver(1, 0)).offers).toEqual([]);
    expect(stop(TUDOR, receiver(0, 0), def('d', -70, 19)).offers).toEqual([]);
    expect(stop(TUDOR, receiver(0, 0), def('d', -70, 21)).offers).toHaveLength(1);
  });

  it('P-pitch: goes level or backward, within 10 yards', () => {
    expect(stop('toepro', receiver(-79, 120)).offers).toEqual([{ kind: 'pitch', bases: ['r'] }]);
    expect(stop('toepro', receiver(-77, 60)).offers).toEqual([]);
    expect(stop('toepro', receiver(-80, 121)).offers).toEqual([]);
  });

  it('P-handoff: needs a touch within half a second of the stop', () => {
    const [touching, apart] = [
      [off('h', -80, 0), receiver(-70, 20)],
      [off('h', -80, 0), receiver(-40, 60)],
    ];
    const offersAt = (time) => judged('toepro', { call: 'pass' }, [0, ...touching], [time, ...apart]).offers;
    expect(offersAt(0.5)).toEqual([{ kind: 'handoff', bases: ['r'] }]);
    expect(offersAt(0.6)).toEqual([]);
  });

  it('P-downfield: flags a lineman over 10 yards downfield, or ahead of a target past the line', () => {
    const flagged = (lineman, target) =>
      stop('toepro', off('g', lineman, -60, { role: 'guard' }), receiver(target, 100)).flags.map(({ bases }) => bases);
    expect(flagged(101, 200)).toEqual([['g', 'r']]);
    expect(flagged(40, 20)).toEqual([['g', 'r']]);
    expect([flagged(99, 200), flagged(40, -10)]).toEqual([[], []]);
  });

  it('P-cross: by house rule a passer may come back and throw', () => {
    const frames = [-40, 5, -40].map((front, time) => [time, off('h', front, 0), receiver(50, 100)]);
    const play = { call: 'pass', options: { passAfterReturn: true } };
    expect(judged('toepro', play, ...frames).ruling.kind).toBe('may-pass');
  });

  it('T-rush: a touch on the kicker is roughing, though in TOEPRO it is nothing', () => {
    const rush = [
      [0, off('h', -100, 0), def('d', 0, 0)],
      [1, off('h', -100, 0), def('d', -100, 0)],
    ];
    expect(judged(TUDOR, { call: 'field-goal' }, ...rush).ruling.kind).toBe('roughing-the-kicker');
    expect(judged(TUDOR, { call: 'field-goal' }, rush[0]).ruling.kind).toBe('kick-away');
    expect(judged('toepro', { call: 'punt' }, ...rush).ruling.kind).toBe('kick-away');
  });

  it('P-recover: the first base within 3 mm has the ball, and a tie goes to the receivers', () => {
    const play = { call: 'kickoff', continues: true, looseBall: { yard: 60, y: 0 } };
    const race = (kicker, returner) =>
      judged('toepro', play, [0, off('h', 50, 0), def('d', 150, 0)], [1, off('h', kicker, 0), def('d', returner, 0)])
        .ruling;
    expect(race(98, 110)).toMatchObject({ kind: 'recovered', bases: ['h'], spotYard: 60 });
    expect(race(98, 102).bases).toEqual(['d']);
    expect(race(96, 104).kind).toBe('live');
  });

  it('P-hash: the next snap is brought in to the hash mark', () => {
    const ballY = (y) => judged('toepro', {}, [0, off('h', 0, y), def('d', 0, y)]).ending.ballY;
    expect([ballY(10), ballY(-200)]).toEqual([10, -31.32]);
  });

  it('follows the house rules for the spot and for a hit from behind', () => {
    const pushedBack = [
      [0, off('h', 50, 0), def('d', 90, 0)],
      [1, off('h', 20, 0), def('d', 20, 0)],
    ];
    expect(judged('toepro', { options: { deadBallSpot: 'at-event' } }, ...pushedBack).ruling.spotYard).toBe(52);
    const chase = [-60, -30].map((front, time) => [time, off('h', 0, 0), { ...off('d', front, 0), side: 'defense' }]);
    expect(judged('toepro', {}, ...chase).ruling.kind).toBe('fumble');
    expect(judged('toepro', { options: { backHitFumble: false } }, ...chase).ruling.kind).toBe('tackle');
  });
});

describe('measured poses', () => {
  /** The carrier runs at 90 mm/s into a standing defender at 0.51 s. Every gap reads `bias` too wide. */
  const headOn = (bias, change = (base, _time) => base) =>
    filmed(0.9, (time) =>
      [off('h', Math.min(90 * time, 45.9), 0), def('d', 45.9 + bias, 0)].map((base) => change(base, time)),
    );
  const passingBy = (gap) => filmed(1.5, (time) => [off('h', 90 * time, 0), def('d', 60 - 60 * time, 20 + gap)]);

  it.each([-0.3, 0, 0.3])('times a hit from its approach when gaps read %s mm too wide', (bias) => {
    const { ruling } = judged(TUDOR, {}, ...headOn(bias));
    expect(ruling).toMatchObject({ kind: 'tackle', certain: true });
    expect(ruling.time).toBeCloseTo(0.51, 1);
    expect(ruling.spotYard).toBeCloseTo(54.59, 1);
  });

  it('whistles within a tenth of a second', () => {
    const judge = startJudging(sceneOf(TUDOR));
    const [time] = headOn(0).find(([at, ...bases]) => judge.see({ time: at, bases }));
    expect(time - 0.51).toBeLessThan(0.1);
  });

  it('is sure of a clear miss, and unsure of a miss by a hair', () => {
    expect(judged(TUDOR, {}, ...passingBy(1.5)).ruling).toMatchObject({ kind: 'live', certain: true });
    expect(judged(TUDOR, {}, ...passingBy(0.35)).ruling.certain).toBe(false);
  });

  it('is unsure when the carrier is covered, or a player near it may have been swapped', () => {
    const covered = headOn(0, (base, time) => ({ ...base, hidden: base.id === 'h' && time > 0.1 && time < 0.35 }));
    expect(judged(TUDOR, {}, ...covered).ruling).toMatchObject({ kind: 'tackle', certain: false });
    const swapped = headOn(0, (base) => ({ ...base, mayBeSwapped: base.id === 'd' }));
    expect(judged(TUDOR, {}, ...swapped).ruling).toMatchObject({ kind: 'tackle', certain: false });
  });

  it('is unsure when it has seen fewer defenders than attackers', () => {
    const against = (defenders) => {
      const row = (make, count, x) => Array.from({ length: count }, (_, i) => make(`${x}-${i}`, x, 30 * i - 150));
      const others = [...row(off, 10, -100), ...row(def, defenders, 0)];
      return judged(TUDOR, {}, ...filmed(1, (time) => [off('h', 450 + 90 * time, 0), ...others])).ruling;
    };
    expect(against(11)).toMatchObject({ kind: 'touchdown', certain: true });
    expect(against(10)).toMatchObject({ kind: 'touchdown', certain: false });
  });

  it('is unsure of a carrier who stops within its error of the goal line', () => {
    const runTo = (front) =>
      judged(TUDOR, {}, ...filmed(1, (time) => [off('h', Math.min(450 + 90 * time, front), 0)])).ruling;
    expect(runTo(520)).toMatchObject({ kind: 'touchdown', certain: true });
    expect(runTo(498.9)).toMatchObject({ kind: 'live', certain: false });
    expect(runTo(499.1)).toMatchObject({ kind: 'touchdown', certain: false });
  });
});

describe('the words of a call', () => {
  const words = (ruling, attack = 'right', scrimmageYard = 27.8) =>
    callWords({ play: { rulebook: TUDOR, scrimmageYard, attack }, ruling });

  it('give the painted yard line and the gain', () => {
    expect(words({ kind: 'tackle', spotYard: 34 })).toEqual({
      headline: 'Tackle',
      text: 'Tackled at the 34, gain of 6.2',
      rule: 'T-tackle',
    });
    expect(words({ kind: 'sack', spotYard: 66 }, 'left', 60).text).toBe('Sacked at the 34, loss of 6');
    expect(words({ kind: 'fallen', spotYard: 27.81 }).text).toBe('Fell at the 28, no gain');
  });

  it('say when it is too close to call', () => {
    expect(words({ kind: 'touchdown', spotYard: 100, certain: false }).text).toBe(
      'Too close to call. Most likely: touchdown',
    );
  });
});
