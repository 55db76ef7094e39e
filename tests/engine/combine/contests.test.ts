import { describe, expect, it } from 'vitest';
import { cardViews } from '../../../src/engine/combine/cards';
import { EMPTY_SHEET } from '../../../src/engine/combine/sheet';
import { noteOn } from '../../../src/engine/combine/words';
import { afterHeat, pushing, resultsFor, type Runner } from './support';

const inches = (mm: number) => mm / 25.4;

describe('Fastest Man', () => {
  it('adds two runs of 2 seconds, however long the board stays on', () => {
    const first = afterHeat(EMPTY_SHEET, [{ speed: 30 }], { drill: 'fastest', onSeconds: 2.2 });
    expect(cardViews(first)[0].scores.fastest.totalMm).toBeUndefined();
    const [{ scores }] = cardViews(afterHeat(first, [{ speed: 20 }], { drill: 'fastest', onSeconds: 3 }));
    // 480 and 320 mm.
    expect(inches(scores.fastest.totalMm)).toBeCloseTo(18 + 7 / 8 + 12 + 5 / 8, 3);
  });

  it.each([1.2, 1.88])('gives no mark where the board was on for only %s s', (onSeconds) => {
    const [run] = resultsFor('fastest', [{ speed: 20 }], { onSeconds });
    expect(run.isMark).toBeUndefined();
    expect(noteOn(run, 'fastest')).toMatch(/^Stopped after .*: no mark/);
  });

  it('gives no mark to a base that runs out of field', () => {
    const [run] = resultsFor('fastest', [{ x: 200, speed: 20 }]);
    expect([run.ending, run.isMark]).toEqual(['wall', undefined]);
  });
});

describe('Strongest Man', () => {
  const PUSH = { drill: 'strongest', onSeconds: 10.4 } as const;
  const push = (runners: Runner[]) => resultsFor('strongest', runners, PUSH);

  it('adds two pushes of 10 seconds, each to the nearest eighth of an inch, and gives the dummies no card', () => {
    const lanes = [...pushing(0, 3), ...pushing(24, 1)];
    const cards = cardViews(afterHeat(afterHeat(EMPTY_SHEET, lanes, PUSH), lanes, PUSH));
    // 240 and 80 mm a push.
    const totals = [2 * 9.5, 2 * (3 + 1 / 8)].map((total) => expect.closeTo(total, 3));
    expect(cards.map(({ scores }) => inches(scores.strongest.totalMm))).toEqual(totals);
  });

  it('gives neither a mark nor the dummy a card, where the pusher took a run at it', () => {
    const dummy: Runner = { x: -270, speed: 3, seen: (base) => ({ ...base, x: Math.max(-240, base.x) }) };
    const results = push([{ speed: 3 }, dummy]);
    expect(results.map(({ baseId, isMark }) => [baseId, isMark])).toEqual([['p0', undefined]]);
  });

  it('gives no mark to a pusher who slips off the dummy', () => {
    const [pusher, dummy] = pushing(0, 3);
    const left: Runner = { ...dummy, seen: (base, seconds) => (seconds > 4 ? { ...base, x: -174, y: 22 } : base) };
    const [run] = push([pusher, left]);
    expect([run.ending, run.isMark]).toEqual(['slipped', undefined]);
  });

  it('says when it saw no dummy, and when the push stopped early', () => {
    const [alone] = push([{ speed: 3 }]);
    expect(noteOn(alone, 'strongest')).toMatch(/No dummy was seen/);
    const [stalled] = resultsFor('strongest', pushing(0, 3), { onSeconds: 9.5, shakeMm: 0 });
    expect(stalled.yards).toBeCloseTo(28.5, 1);
    const held = pushing(0, 3).map((runner): Runner => ({
      ...runner,
      seen: (base) => ({ ...base, x: Math.min(base.x, (runner.x ?? -300) + 96) }),
    }));
    expect(noteOn(push(held)[0], 'strongest')).toMatch(/^Stopped after [34]\.\d s/);
  });
});
