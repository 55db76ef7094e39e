import { describe, expect, it } from 'vitest';
import { faultOf } from '../../../fixtures/bench/simulate.mjs';
import { readRecord } from '../../../src/engine/record/read';
import { judgePlay, judgeRecord } from '../../../src/rules/football/judge/judge';
import { CERTAIN_FROM, certaintyOf } from '../../../src/rules/football/shared/certainty';
import { def, extras, filmed, flickering, judged, off, sceneOf } from './board';
import { trackedPlay, withBases } from './simulated';

const TUDOR = 'tudor-2017';

const ruled = (seconds, basesAt, play = {}, rulebook = TUDOR) =>
  judged(rulebook, play, ...flickering(filmed(seconds, basesAt))).ruling;

describe('certainty', () => {
  it('needs every premise to hold together, and names the weakest', () => {
    const premise = (likelihood, doubt) => ({ chance: likelihood, doubt });
    expect(certaintyOf([premise(CERTAIN_FROM, 'a')])).toEqual({ certain: true, confidence: CERTAIN_FROM });
    expect(certaintyOf([premise(0.98, 'a'), premise(0.975, 'b')])).toEqual({
      certain: false,
      confidence: 0.955,
      doubt: 'b',
    });
  });

  it('is complete for exact poses', () => {
    expect(judged(TUDOR, {}, [0, off('h', 0, 0), def('d', 0, 0)]).ruling.confidence).toBe(1);
  });
});

describe('a touch', () => {
  it.each([
    ['from the start', () => 1],
    ['after a slow approach', (time) => Math.max(1, 8 - 14 * time)],
  ])('is not proved by a steady gap of 1.0 ± 1.0 mm %s', (_name, gapAt) => {
    const beside = (time) => [off('h', 60 * time, 0), { ...off('d', 60 * time, 20 + gapAt(time)), side: 'defense' }];
    const facing = (time) => [off('h', 0, 0), def('d', gapAt(time), 0)];
    for (const pair of [beside, facing]) {
      const vague = (time) => pair(time).map((base) => ({ ...base, sigmaMm: Math.SQRT1_2 }));
      expect(ruled(1.5, vague).certain).toBe(false);
      expect(ruled(1.5, (time) => [...vague(time), ...extras(time, 10, 10)]).certain).toBe(false);
    }
  });

  it('is not proved by a small gap that lasts because the board has stopped', () => {
    const stopsAt = (gap) =>
      judged(
        TUDOR,
        { call: 'pass' },
        ...flickering(
          filmed(1.5, (time) => [
            off('h', -100, 0),
            off('r', 100, 0, { role: 'receiver' }),
            def('d', 100 + gap + 30 * Math.max(0, 0.8 - time), 0),
            ...extras(time, 9, 10, 0.8).map((base) => (base.side === 'offense' ? { ...base, role: 'guard' } : base)),
          ]),
        ),
      );
    expect(stopsAt(0.4).ruling.certain).toBe(false);
    expect(stopsAt(1.5)).toMatchObject({ ruling: { certain: true }, receivers: { r: 'open' } });
  });

  it('is not proved by a defender whom a third base stops just short', () => {
    const stopsShort = (third) =>
      ruled(0.9, (time) => [
        off('h', 0, 0),
        def('d', 0.5 + 90 * Math.max(0, 0.51 - time), 12),
        off('blocker', 0.5, third),
        ...extras(time, 9, 10),
      ]);
    expect(stopsShort(22).certain).toBe(false);
    expect(stopsShort(122)).toMatchObject({ kind: 'tackle', certain: true });
  });

  it('is never surely a miss when the holder is knocked off course at a gap of 1 mm, with nobody else near', () => {
    const knocked = (time) => {
      const [before, after] = [Math.min(time, 0.5), Math.max(0, time - 0.5)];
      const defender = { ...def('d', 15, 21 + 100 * (0.5 - before) + 20 * after), heading: -90 };
      return [off('h', 90 * time, -80 * after), { ...defender, y: defender.y + 5 }];
    };
    expect(ruled(1, knocked)).not.toMatchObject({ kind: 'live', certain: true });
  });

  it('is called on a table whose bases all measure short, since blocked linemen show it', () => {
    const rulings = Array.from({ length: 20 }, (_, index) => {
      const { truth, record } = trackedPlay(8001 + index, { shortMm: 0.8 });
      const judgment = judgePlay(record);
      return { fault: faultOf(truth, judgment), ...judgment.ruling };
    });
    expect(rulings.filter(({ fault, certain }) => fault && certain)).toEqual([]);
    expect(rulings.filter(({ fault }) => !fault).length).toBeGreaterThanOrEqual(18);
  });
});

describe('a pass', () => {
  const { record } = trackedPlay(1, { asked: { call: 'pass' } });

  it('is in doubt when a lineman was hidden at the snap, since roles follow from the formation', () => {
    expect(judgePlay(record).ruling).toMatchObject({ kind: 'may-pass', certain: true });
    const hidden = withBases(record, (base, index) => ({ ...base, hidden: base.id === 'o1' && index === 0 }));
    expect(judgePlay(hidden).ruling.doubt).toMatch(/who is eligible/);
  });

  it('is less sure with a frame missing at the stop', () => {
    const dropped = judgePlay({ ...record, frames: record.frames.toSpliced(-20, 1) });
    expect(dropped.ruling.confidence).toBeLessThan(judgePlay(record).ruling.confidence - 0.02);
  });
});

describe('a loose ball', () => {
  const play = { call: 'kickoff', continues: true, looseBall: { yard: 60, y: 0 } };
  const race = (change, seconds = 1) =>
    ruled(seconds, (time) => [off('k', 20 + 90 * time, 0), change(def('r', 140 - 10 * time, 0), time)], play, 'toepro');

  it('is surely recovered by the only one who reaches it', () => {
    expect(race((base) => base)).toMatchObject({ kind: 'recovered', bases: ['k'], certain: true });
  });

  it('is in doubt when a rival who could have reached it was unseen, or both arrive together', () => {
    const hidden = (base, time) => ({ ...base, hidden: time > 0.2 });
    expect(race(hidden)).toMatchObject({ kind: 'recovered', certain: false });
    expect(race(hidden, 0.6)).toMatchObject({ kind: 'live', certain: false });
    expect(race((_base, time) => def('r', 180.1 - 90 * time, 0)).doubt).toMatch(/arrived together/);
  });
});

describe('the number of players', () => {
  const run = (offense, defense) =>
    ruled(0.5, (time) => [off('h', 90 * time, 0), ...extras(time, offense - 1, defense)]);

  it.each([
    [11, 11, true],
    [10, 10, false],
    [10, 11, false],
    [11, 12, false],
    [3, 3, true],
  ])('%i against %i is sure: %s', (offense, defense, certain) => {
    expect(run(offense, defense)).toMatchObject({ kind: 'live', certain });
  });
});

describe('a run that is still live', () => {
  const run = (holderAt) => ruled(1.5, (time) => [holderAt(time), ...extras(time, 10, 11)]);
  const runner = (time, more = {}) => off('h', 90 * time, 0, more);

  it.each([
    ['is lost', (time) => runner(time, { hidden: time > 1.45 })],
    ['was lost a moment ago', (time) => runner(time, { hidden: time > 1.38 && time < 1.42 })],
    ['is measured badly at the end', (time) => runner(time, time > 1.3 ? { sigmaMm: 1.2 } : {})],
    ['seemed to fall', (time) => runner(time, { fallen: time > 1.45 })],
    ['stops dead in the open field', (time) => runner(Math.min(time, 0.8))],
  ])('is not sure when the holder %s', (_name, holderAt) => {
    expect(run(holderAt)).toMatchObject({ kind: 'live', certain: false });
  });

  it('is sure of a holder in plain sight, and of a fall that lasts', () => {
    expect(run(runner)).toMatchObject({ kind: 'live', certain: true });
    const fall = run((time) => runner(Math.min(time, 1.05), { fallen: time > 1.01 }));
    expect(fall).toMatchObject({ kind: 'fallen', certain: true });
    expect(fall.spotYard).toBeCloseTo(59, 1);
  });

  it('is not sure when the picture froze', () => {
    const frames = filmed(1.5, (time) => [runner(Math.min(time, 1)), ...extras(time, 10, 11, 1)]);
    expect(judged(TUDOR, {}, ...frames).ruling.doubt).toMatch(/picture froze/);
  });

  it('does not take a defender who is hidden for a moment to be slower than a base can run', () => {
    const hiddenAt = (edge) =>
      ruled(1, (time) => [off('h', 0, 0), def('d', edge, 0, { hidden: time > 0.31 && time < 0.69 })]).certain;
    expect([hiddenAt(45), hiddenAt(70)]).toEqual([false, true]);
  });
});

describe('a play that was cut off', () => {
  const cutOff = 'The camera was unplugged during the play.';
  const recordOf = (edge) => ({
    ...sceneOf(TUDOR),
    cutOff,
    frames: filmed(1, (time) => [off('h', Math.min(90 * time, edge), 0), def('d', edge, 0)]).map(
      ([time, ...bases]) => ({ time, bases }),
    ),
  });

  it('stays in doubt however often it is saved and judged again', () => {
    const again = judgeRecord(readRecord(JSON.stringify(judgeRecord(recordOf(200)))));
    expect(again.ruling).toMatchObject({ kind: 'live', certain: false, confidence: 0, doubt: cutOff });
  });

  it('is sure of an ending that was seen before it', () => {
    expect(judgeRecord(recordOf(46)).ruling).toMatchObject({ kind: 'tackle', certain: true });
  });
});

describe('a hit under TOEPRO rules', () => {
  const hit = (change) =>
    ruled(0.9, (time) => [off('h', Math.min(90 * time, 45.9), 0), change(def('d', 45.9, 0), time)], {}, 'toepro');

  it('is sure only if both players are seen to stay up or go over', () => {
    expect(hit((base) => base)).toMatchObject({ kind: 'tackle', certain: true });
    expect(hit((base, time) => ({ ...base, fallen: time > 0.6 }))).toMatchObject({
      kind: 'broken-tackle',
      certain: true,
    });
    expect(hit((base, time) => ({ ...base, hidden: time > 0.62 })).doubt).toMatch(/knocked a player over/);
  });
});
