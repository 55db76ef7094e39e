import { describe, expect, it } from 'vitest';
import { hex, linedUp, snapped } from './support';

const snap = (table) => (table.next().id === 'line-up' ? table.do('line-up') : table).roll('snap', 1, 1, 1);

describe('H-base', () => {
  it('spots the ball in the carrier’s hex, and gives a first down at ten yards', async () => {
    const downAt = async (column, options = {}) =>
      (await snapped(options))
        .move({ a2: hex(column, 0) })
        .do('whistle')
        .board().situation;
    expect(await downAt(13)).toBe('2nd & 1 at the Owls 6');
    expect(await downAt(14)).toBe('1st & goal at the Owls 5');
    expect(await downAt(6, { yardsPerHex: 5 })).toBe('1st & 10 at the Hawks 35');
  });

  it('turns the ball over on downs', async () => {
    const table = await linedUp({ fieldHexes: 40 });
    for (let down = 0; down < 4; down++) snap(table).do('whistle');
    expect(table.board()).toMatchObject({ possession: 1, situation: '1st & goal at the Hawks 6' });
  });

  it('scores a touchdown in the end zone and not before, then a try', async () => {
    const table = (await snapped()).move({ a2: hex(19, 10) });
    expect(table.board().score).toEqual([0, 0]);
    expect(table.move({ a2: hex(20, 10) }).board()).toMatchObject({ score: [6, 0], situation: 'The try' });
    expect(
      snap(table)
        .move({ a2: hex(20, 0) })
        .board(),
    ).toMatchObject({ score: [8, 0], possession: 1 });
  });

  it('ends the play out of bounds, and gives a safety in the own end zone', async () => {
    expect((await snapped()).move({ a2: hex(8, -1) }).line().headline).toBe('Out of bounds');
    const table = (await snapped())
      .move({ a2: hex(-1) })
      .move({ b1: hex(-1) })
      .pick('tackle-winner', 'b1');
    expect(table.board()).toMatchObject({ score: [0, 2], possession: 1 });
  });

  it('gives a touchback for a ball won in the end zone', async () => {
    const table = (await snapped())
      .do('pass', { cell: hex(20, 3) })
      .do('speed', { number: 11 })
      .move({ a3: hex(20, 3) });
    table.do('end-turn').do('end-turn').roll('accuracy', 1, 1, 1);
    table
      .roll('catch', ...Array(table.next().count).fill(6))
      .roll('intercept', ...Array(table.next().count).fill(1))
      .do('whistle');
    expect(table.board()).toMatchObject({ score: [0, 0], situation: '1st & 10 at the Owls 4' });
  });

  it('rings a figure across the line, and walks off five yards for it', async () => {
    const table = (await linedUp()).move({ b3: hex(5, 0) });
    expect([table.ringed(), table.offered().includes('offside')]).toEqual([[], false]);
    expect(table.move({ b3: hex(4, 0) }).ringed()).toEqual(['b3']);
    expect(table.pick('offside', '1').board().situation).toBe('1st & 5 at midfield');
  });

  it('takes no more than half the way to the goal for too many players', async () => {
    expect((await linedUp()).pick('too-many-players', '0').board().situation).toBe('1st & 12 at the Hawks 3');
  });

  it('takes kicks by tap', async () => {
    expect((await linedUp()).pick('kick', 'good').board()).toMatchObject({ score: [3, 0], possession: 1 });
    expect((await linedUp()).do('punt', { cell: hex(17) }).board().situation).toBe('1st & 10 at the Owls 3');
  });

  it('ends level after four quarters, or plays on to the first score when a winner is needed', async () => {
    const played = async (header) => {
      const table = await linedUp({ playsPerQuarter: 1 }, header);
      for (let quarter = 0; quarter < 4; quarter++) snap(table).do('whistle');
      return table;
    };
    expect((await played({})).board().result).toMatchObject({ winner: null });
    expect((await played({ needsWinner: true })).pick('kick', 'good').board().result).toMatchObject({ winner: 0 });
  });

  it('lines eleven a side up legally on the smallest field, even at the goal line', async () => {
    const table = (await linedUp({ playersPerSide: 11, fieldHexes: 10, widthHexes: 7 }))
      .do('punt', { cell: hex(9) })
      .do('line-up');
    expect([table.ringed(), table.next().id]).toEqual([[], 'snap']);
    expect(new Set(table.diagram().pieces.map(({ cell }) => String(cell))).size).toBe(22);
  });
});

describe('H-contact', () => {
  const met = async () => (await snapped()).move({ a2: hex(8) }).move({ b1: hex(8) });

  it('is a tackle attempt only in the carrier’s own hex', async () => {
    expect((await snapped()).move({ b1: hex(2) }).line().headline).toBeUndefined();
    expect((await met()).line().headline).toBe('Tackle attempt');
  });

  it('ends the play in that hex when the defender wins', async () => {
    expect((await met()).pick('tackle-winner', 'b1').board().situation).toBe('2nd & 6 at the Hawks 9');
  });

  it('lets a winning carrier shove to either side, but not ahead or behind, and play on', async () => {
    const table = (await met()).pick('tackle-winner', 'a2');
    expect((table.next().cells as number[][]).map(([, row]) => row).sort()).toEqual([5, 5, 7, 7]);
    expect([table.do('shove', { cell: hex(8, 5) }).piece('b1').cell, table.holder()]).toEqual([hex(8, 5), 'a2']);
  });

  it('offers a block on an opponent in a front hex, whose winner may shove', async () => {
    const table = (await snapped()).move({ b1: hex(5) }).face('b1', 0);
    expect(table.choices('block')).toEqual(['a1-b1']);
    expect(table.pick('block', 'a1-b1').pick('block-winner', 'b1').next().label).toBe('Shove Hawks 1 left or right');
    expect(table.do('no-shove').piece('a1').cell).toEqual(hex(4));
  });
});
