import { describe, expect, it } from 'vitest';
import { checkFormation } from '../../../src/rules/football/judge/formation';
import { policeHands } from '../../../src/rules/football/judge/hands';
import { but, def, kindsOf, off, sceneOf } from './board';

const line = (spacing, front) =>
  ['lt', 'lg', 'c', 'rg', 'rt'].map((id, index) => off(id, id === 'c' ? 0 : front, (index - 2) * spacing));
const ELEVEN = Array.from({ length: 11 }, (_, index) => index);
const DEFENSE = ELEVEN.map((index) => def(`d${index}`, index === 5 ? 60 : 5, (index - 5) * 42));
const TUDOR = [
  ...line(30, 0),
  off('le', 0, -105),
  off('re', 0, 105),
  off('fl', -30, 150),
  off('qb', -40, 0),
  off('h', -120, -30),
  off('rb', -120, 30),
  ...DEFENSE,
];
const TOEPRO_LINE = [
  ...line(40, -10),
  off('le', -10, -120),
  off('re', -10, 120),
  off('lw', -50, -160),
  off('rw', -50, 160),
];

const checked = (rulebook, bases, play = {}) => checkFormation(sceneOf(rulebook, play), bases);
const foulsOf = (...args) => kindsOf(checked(...args).fouls);

describe('a formation', () => {
  it('G-roles: gives each player a role and a name, whichever way the offense goes', () => {
    const turned = TUDOR.map((base) => ({ ...base, x: -base.x, y: -base.y, heading: base.heading + 180 }));
    for (const { roles, names, fouls } of [
      checked('tudor-2017', TUDOR),
      checked('tudor-2017', turned, { attack: 'left' }),
    ]) {
      expect(fouls).toEqual([]);
      expect(roles).toMatchObject({
        lt: 'tackle',
        lg: 'guard',
        c: 'center',
        qb: 'quarterback',
        h: 'running-back',
        fl: 'receiver',
      });
      expect(names).toMatchObject({ lg: 'left guard', fl: 'outside right receiver', d0: 'outside right cornerback' });
      expect(new Set(Object.values(names)).size).toBe(22);
    }
  });

  it('G-roles: a role given by tap stands, and the others still follow', () => {
    const { roles } = checked('tudor-2017', but(TUDOR, off('rb', -120, 30, { role: 'receiver' })));
    expect(roles).toMatchObject({ rb: 'receiver', c: 'center', h: 'running-back' });
  });

  it('G-slack: allows 2 mm, gives a remedy that works, and only asks to check what it cannot measure', () => {
    const guardAt = (front, more) => checked('tudor-2017', but(TUDOR, off('lg', front, -30, more)));
    expect(guardAt(2).fouls).toEqual([]);
    expect(guardAt(4.2).fouls).toEqual([
      {
        kind: 'offside',
        bases: ['lg'],
        side: 'offense',
        rule: 'T-onside',
        remedy: 'Move the left guard back 3 mm',
        move: { way: 'back', mm: 3 },
      },
    ]);
    expect(guardAt(4.2 - 3).fouls).toEqual([]);
    expect(guardAt(2.3, { sigmaMm: 0.2 })).toMatchObject({ fouls: [], notices: [{ kind: 'offside' }] });
    expect(foulsOf('tudor-2017', but(TUDOR, off('lg', 4, -30)), { options: { placementMm: 4 } })).toEqual([]);
  });

  it('G-path: a defender is stacked only when the lanes overlap by more than the allowance', () => {
    const behind = (y) => foulsOf('tudor-2017', [def('a', 5, 0), def('b', 50, y)]);
    expect([behind(17.9), behind(18.1)]).toEqual([['stacking'], []]);
  });

  it('G-set: a short side is a notice, and a down that continues has no formation', () => {
    expect(checked('tudor-2017', TUDOR.slice(0, -1))).toMatchObject({
      fouls: [],
      notices: [{ kind: 'too-few-players', side: 'defense' }],
    });
    expect(foulsOf('tudor-2017', [off('h', 90, 0)], { continues: true })).toEqual([]);
  });

  it.each([
    ['tudor-2017', TUDOR],
    ['toepro', [...TOEPRO_LINE, off('qb', -40, 0), off('h', -80, 0), ...DEFENSE]],
  ])('G-seen: under %s, no two hidden players make a legal formation a foul', (rulebook, legal) => {
    const hiding = (...hidden) => legal.map((base) => ({ ...base, hidden: hidden.includes(base) }));
    for (const one of legal) for (const other of legal) expect(foulsOf(rulebook, hiding(one, other))).toEqual([]);
    expect(checked(rulebook, but(hiding(legal[1]), def('d0', -5, -210)))).toMatchObject({
      fouls: [{ kind: 'offside', bases: ['d0'] }],
      notices: [{ remedy: 'The offense has only 10 in view' }],
    });
  });

  it('T-kick: wants seven on the line, the kicker 7 yards behind the center, and one back at most', () => {
    const kick = but(TUDOR, off('h', -100, 0), off('qb', -30, -150));
    const fouls = (...changed) => foulsOf('tudor-2017', but(kick, ...changed), { call: 'field-goal' });
    expect(fouls()).toEqual([]);
    expect(fouls(off('fl', 0, 150))).toEqual(['line-count']);
    expect(fouls(off('h', -111, 0))).toEqual(['kicker-depth']);
    expect(fouls(off('qb', -60, -40))).toEqual(['too-many-backs']);
  });

  it('P-punt: the punter is within 15 yards, and no defender is over the center', () => {
    const punt = [...TOEPRO_LINE, off('h', -150, 0), off('up', -80, 60), ...DEFENSE];
    const fouls = (...changed) => foulsOf('toepro', but(punt, ...changed), { call: 'punt' });
    expect(fouls()).toEqual([]);
    expect(fouls(off('h', -153, 0))).toEqual(['kicker-depth']);
    expect(fouls(def('d5', 40, 0))).toEqual(['over-center']);
  });

  it('P-fieldgoal: the kicker is within 8 yards, with a holder beside it', () => {
    const kick = [...TOEPRO_LINE, off('h', -80, 0), off('holder', -80, 25), ...DEFENSE];
    const fouls = (...changed) => foulsOf('toepro', but(kick, ...changed), { call: 'field-goal' });
    expect(fouls()).toEqual([]);
    expect(fouls(off('h', -83, 0))).toEqual(['kicker-depth']);
    expect(fouls(off('holder', -80, 60))).toEqual(['kick-formation']);
  });

  it('P-kickoff: five a side, two outside the numbers, and eight or nine receivers 10 to 25 yards off', () => {
    const kickers = ELEVEN.map((index) => off(index === 5 ? 'h' : `k${index}`, 0, (index - 5) * 45));
    const kickoff = [...kickers, ...ELEVEN.map((index) => def(`d${index}`, index < 8 ? 100 : 400, (index - 5) * 45))];
    const fouls = (...changed) => foulsOf('toepro', but(kickoff, ...changed), { call: 'kickoff' });
    expect([fouls(), fouls(off('h', 20, 0)), fouls(def('d8', 200, 135))]).toEqual([[], [], []]);
    expect([fouls(off('k1', 3, -180)), fouls(def('d1', 97, -180))]).toEqual([['offside'], ['offside']]);
    const wrong = [
      [off('k4', 0, 22)],
      [off('k1', -40, -140)],
      [def('d1', 230, -180)],
      [def('d8', 200, 135), def('d9', 200, 180)],
    ];
    for (const changed of wrong) expect(fouls(...changed)).toEqual(['kick-formation']);
  });

  it('follows the house rules for the room behind a teammate and for where the runner stands', () => {
    const stacked = [def('a', 5, 0), def('b', 70, 0)];
    expect([foulsOf('toepro', stacked), foulsOf('toepro', stacked, { options: { stackRoom: 'five-yards' } })]).toEqual([
      [],
      ['stacking'],
    ]);
    const offset = [...TOEPRO_LINE, off('qb', -40, 0), off('h', -100, 50)];
    expect([foulsOf('toepro', offset), foulsOf('toepro', offset, { options: { handoffZone: 'deeper' } })]).toEqual([
      ['illegal-runner'],
      [],
    ]);
  });
});

describe('hands on the board', () => {
  const turn = (bases, ...ids) =>
    bases.map((base) => (ids.includes(base.id) ? { ...base, heading: base.heading + 30 } : base));
  const angles = {
    rule: 'T-angle',
    offense: { may: 'pivot', who: 'non-linemen', most: 2 },
    defense: { may: 'pivot', most: 'as-offense' },
  };
  const beforeSnap = (now, allowed = angles) => kindsOf(policeHands(sceneOf('tudor-2017'), allowed, TUDOR, now).fouls);

  it('T-angle: two non-linemen may be turned in place, and as many defenders', () => {
    expect(beforeSnap(turn(TUDOR, 'h', 'fl', 'd0', 'd1'))).toEqual([]);
    expect(beforeSnap(turn(TUDOR, 'h', 'fl', 'qb'))).toEqual(['too-many-pivots']);
    expect(beforeSnap(turn(TUDOR, 'h', 'd0', 'd1'))).toEqual(['too-many-pivots']);
    expect(beforeSnap(turn(TUDOR, 'lg'))).toEqual(['illegal-move']);
    expect(beforeSnap(but(TUDOR, off('h', -115, -30)))).toEqual(['pivot-moved']);
  });

  it('P-snap: the quarterback may shift as one of the two audibles', () => {
    const audibles = {
      rule: 'P-snap',
      offense: { may: 'pivot', most: 2, quarterbackShifts: true },
      defense: { may: 'nothing' },
    };
    const shifted = but(TUDOR, off('qb', -60, 0));
    expect(beforeSnap(turn(shifted, 'lg'), audibles)).toEqual([]);
    expect(beforeSnap(turn(shifted, 'lg', 'h'), audibles)).toEqual(['too-many-pivots']);
  });

  it('T-throw: the passer stands on the mark, or up to a yard straight behind it', () => {
    const allowed = {
      rule: 'T-throw',
      holderId: 'h',
      offense: { may: 'nothing', passerBackYards: 1 },
      defense: { may: 'nothing' },
    };
    const at = (front, y) =>
      kindsOf(
        policeHands(sceneOf('tudor-2017', { continues: true }), allowed, [off('h', -80, 0)], [off('h', front, y)])
          .fouls,
      );
    expect([at(-80, 1), at(-91, 0)]).toEqual([[], []]);
    for (const fouls of [at(-77, 0), at(-93, 0), at(-80, 5)]) expect(fouls).toEqual(['passer-off-mark']);
  });

  it('T-after: free defenders adjust without gaining ground, and engaged ones stay', () => {
    const stopped = [
      off('h', 100, 0),
      def('free', 200, 0),
      off('blocker', 50, 100),
      def('held', 50, 100),
      def('down', 0, -100, { fallen: true }),
    ];
    const allowed = {
      rule: 'T-after',
      holderId: 'h',
      offense: { may: 'pivot', who: 'holder' },
      defense: { may: 'adjust' },
    };
    const fouls = (now) => policeHands(sceneOf('tudor-2017', { continues: true }), allowed, stopped, now).fouls;
    expect(fouls(but(turn(stopped, 'h', 'free'), def('down', 5, -100)))).toEqual([]);
    expect(fouls(but(stopped, def('free', 200, 15)))).toEqual([]);
    expect(fouls(but(stopped, def('free', 190, 0)))).toMatchObject([
      { kind: 'ground-gained', remedy: 'Move the ringed defender 10 mm further from the ball' },
    ]);
    expect(kindsOf(fouls(turn(stopped, 'held')))).toEqual(['engaged-player-moved']);
    expect(kindsOf(fouls(turn(stopped, 'blocker')))).toEqual(['illegal-move']);
  });
});
