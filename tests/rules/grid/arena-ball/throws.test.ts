import { describe, expect, it } from 'vitest';
import { inPlay, shotAtGoal } from './support';

describe('A-throw', () => {
  it('takes 2 off for each 10 ft after the first, and stops at 50 ft', async () => {
    const detailAt = async (column) => (await inPlay()).do('lob', { cell: [column, 2] }).next().detail;
    expect(await detailAt(8)).toBe('d20, plus 4 for ranged attack, against AC 5: 95%');
    expect(await detailAt(7)).toBe('d20, plus 4 for ranged attack, less 2 for 15 ft, against AC 5: 90%');
    expect(await detailAt(0)).toBe('d20, plus 4 for ranged attack, less 8 for 50 ft, against AC 5: 60%');
    expect((await inPlay()).refusal('lob', { cell: [21, 2] })).toBeDefined();
  });

  it('lands a miss on the numbered neighbor that the die picks', async () => {
    const table = (await inPlay()).do('lob', { cell: [5, 2] }).roll('throw', 1);
    const { numbered } = table.diagram();
    expect([numbered!.length, table.next().sides]).toEqual([8, 8]);
    expect(table.roll('scatter', 3).diagram().ball!.cell).toEqual(numbered![2]);
  });

  it('never lands a miss in the goal', async () => {
    const table = (await inPlay())
      .move({ a2: [22, 2], b1: [20, 5] })
      .pick('shoot', 'C32')
      .roll('throw', 1);
    expect(table.diagram().numbered).toEqual([
      [26, 1],
      [26, 2],
      [26, 3],
    ]);
  });

  it('as a weapon, rolls against full AC and does 1d2 to its target', async () => {
    const table = (await inPlay()).pick('hit', 'b2');
    expect(table.next().detail).toMatch(/against AC 12/);
    expect(table.roll('throw', 15).roll('damage', 2).line().text).toBe(
      'Owls Runner 2 takes 2 nonlethal damage. The ball drops at C18.',
    );
  });
});

describe('A-catch', () => {
  const passed = async (sheet = {}) => (await inPlay()).sheet('a3', sheet).pick('pass', 'a3').roll('throw', 15);
  const passedAgain = (table) => table.roll('catch', 2).pick('pick-up', 'a2').pick('pass', 'a3').roll('throw', 15);

  it('needs 12 from the target, or the ball drops there', async () => {
    expect((await passed()).roll('catch', 8).holder()).toBe('a3');
    expect((await passed()).roll('catch', 7).diagram().ball).toMatchObject({ cell: [9, 1], holder: undefined });
  });

  it('is automatic with Snatch Arrows', async () => {
    expect((await passed({ snatchArrows: true })).holder()).toBe('a3');
  });

  it('allows one try a round, more with Combat Reflexes, and an extra when readied', async () => {
    expect(passedAgain(await passed()).line().text).toMatch(/no catch left/);
    expect(passedAgain(await passed({ combatReflexes: true })).next().id).toBe('catch');
    const readied = (await inPlay()).pick('ready', 'a3').pick('pass', 'a3').roll('throw', 15);
    expect(readied.roll('catch', 2).roll('catch', 15).holder()).toBe('a3');
  });

  it('lets nobody intercept over the pitch', async () => {
    expect(
      (await inPlay())
        .move({ a3: [15, 2] })
        .pick('pass', 'a3')
        .roll('throw', 19)
        .next().id,
    ).toBe('catch');
  });

  it('in an area, catches on a tie, drops it when short by 1 to 4, and misses by 5', async () => {
    const outcomes = await Promise.all(
      [6, 5, 2].map(async (die) => (await shotAtGoal()).roll('intercept', die).line().headline),
    );
    expect(outcomes).toEqual(['Saved', 'Loose ball', 'Loose ball']);
    expect((await shotAtGoal()).roll('intercept', 1).line().headline).toBe('Goal');
  });
});

describe('A-penalty', () => {
  const awarded = async () =>
    (await inPlay())
      .move({ b3: [24, 1] })
      .pick('foul', 'b3')
      .do('whistle-foul');

  it('wants the Runner two squares out, and all but the Goalkeeper behind', async () => {
    const table = (await awarded()).move({ a2: [22, 2], a3: [22, 0], a4: [21, 0] });
    expect(table.ringed()).toEqual(['a3', 'b3']);
  });

  it('gives the Goalkeeper two rolls, and plays on after a save', async () => {
    const table = (await awarded()).do('line-up').pick('shoot', 'C32').roll('throw', 19).roll('intercept', 2);
    expect([table.roll('intercept', 10).holder(), table.next().id]).toEqual(['b1', 'end-round']);
  });

  it('keeps a first roll’s touch when the second misses', async () => {
    const table = (await awarded()).do('line-up').pick('shoot', 'C32').roll('throw', 19).roll('intercept', 9);
    expect(table.roll('intercept', 2).line().headline).toBe('Loose ball');
  });
});

describe('A-shootout', () => {
  const level = async () =>
    (await inPlay({ periodRounds: 1 }, { needsWinner: true })).do('end-round').do('second-period');
  const name = (table, ids = ['a2', 'a1', 'a6', 'b2', 'b3', 'b4']) =>
    ids.reduce((next, id) => next.pick('thrower', id), table);
  const shoot = (table, scores) =>
    table
      .pick('shoot', table.choices('shoot')[1])
      .roll('throw', scores ? 19 : 1)
      .roll('intercept', 1)
      .roll('intercept', 1);

  it('starts with the team that did not start the last period, at the referee’s goal, and lets anyone score', async () => {
    const table = name((await level()).do('play').do('end-round').pick('shoot-out-goal', 'left'));
    const throwers: unknown[] = [];
    for (const scores of [false, false, true, true, true, false]) {
      throwers.push([table.holder(), table.diagram().ball!.cell[0]]);
      shoot(table, scores);
    }
    expect(throwers).toEqual(['a2', 'b2', 'a1', 'b3', 'a6', 'b4'].map((id) => [id, 1]));
    expect(table.board().result).toEqual({ winner: 0, text: 'Hawks win 2–1 in the shoot-out' });
  });

  it('bars a replaced player, and is taken again without magic while level', async () => {
    const table = (await level())
      .pick('substitute', 'a3')
      .pick('comes-on', 'a5')
      .do('play')
      .do('end-round')
      .pick('shoot-out-goal', 'right');
    expect(table.choices('thrower')).toEqual(['a1', 'a2', 'a4', 'a5', 'a6']);
    name(table);
    for (let each = 0; each < 6; each++) shoot(table, true);
    expect([table.next().id, table.board().instruction]).toEqual(['thrower', 'Shoot-out again: no magic at all.']);
  });
});
