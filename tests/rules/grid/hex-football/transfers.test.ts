import { describe, expect, it } from 'vitest';
import { hex, linedUp, passArrived, snapped } from './support';

describe('H-transfer', () => {
  it('hands off within a hex, laterals beyond, and never to oneself', async () => {
    const table = (await snapped()).face('a1', 3).move({ a3: hex(3, 2), a5: hex(4, 10) });
    expect([table.choices('handoff'), table.choices('lateral')]).toEqual([['a1'], ['a4', 'a3']]);
  });
});

describe('H-handoff', () => {
  it('needs each in a front hex of the other, or both in one hex', async () => {
    const table = await snapped();
    const offers = [0, 1, 2, 3, 4, 5].map((facing) => table.face('a1', facing).choices('handoff').length);
    expect(offers).toEqual([0, 0, 1, 1, 1, 0]);
    expect(table.face('a1', 3).face('a2', 3).choices('handoff')).toEqual([]);
    expect(table.move({ a4: hex(3) }).choices('handoff')).toEqual(['a4']);
  });

  it('adds a die for each adjacent opponent, counted once, and says so', async () => {
    const table = (await snapped())
      .face('a1', 3)
      .move({ b1: hex(3, 5), b2: hex(5), b3: hex(6) })
      .pick('handoff', 'a1');
    expect(table.next()).toMatchObject({
      count: 5,
      detail: expect.stringMatching(/^3 dice, plus 2 for adjacent defenders, against 11: 5\.9%/),
    });
  });

  it('adds no dice to the snap, and rolls against the mean adjusted DX rounded down', async () => {
    const table = (await linedUp()).sheet('a1', { dx: 14, dxLoss: 2 }).sheet('a2', { dx: 9 });
    expect(table.next().detail).toMatch(/^3 dice against 10: 50%/);
  });

  it('fumbles over 16 whatever the DX', async () => {
    const nimble = async () => (await linedUp()).sheet('a1', { dx: 18 }).sheet('a2', { dx: 18 });
    expect((await nimble()).roll('snap', 6, 5, 5).holder()).toBe('a2');
    expect((await nimble()).roll('snap', 6, 6, 5).line().headline).toBe('Fumble');
  });

  it('leaves a fumble in the receiver’s hex, for one DX roll a figure a turn', async () => {
    const table = (await linedUp()).roll('snap', 6, 6, 6).roll('recover-a2', 4, 4, 4);
    expect([table.diagram().ball!.cell, table.next().id]).toEqual([hex(3), 'end-turn']);
    expect(table.do('end-turn').next().id).toBe('recover-a2');
    table
      .move({ a2: hex(1), b1: hex(3) })
      .roll('recover-b1', 4, 4, 3)
      .do('whistle');
    expect(table.board()).toMatchObject({ possession: 1, situation: '1st & goal at the Hawks 3' });
  });
});

describe('H-lateral', () => {
  const example = async () =>
    (await snapped())
      .sheet('a2', { dx: 11 })
      .sheet('a4', { dx: 9 })
      .move({ a4: hex(0) })
      .pick('lateral', 'a4');

  it('follows the book’s worked example: DX 11 over 3 hexes needs 8, rolls 10, so DX 9 needs 7', async () => {
    const table = await example();
    expect(table.next().detail).toBe('3 dice against 8: 25.9% (DX 11 less 3 hexes)');
    expect(table.roll('lateral-roll', 3, 3, 4).line().text).toBe(
      'Hawks 2 needs 8 and rolls 3 + 3 + 4 = 10, missing by 2. Hawks 4 needs 7.',
    );
    expect(table.roll('lateral-catch', 1, 2, 4).holder()).toBe('a4');
    expect((await example()).roll('lateral-roll', 3, 3, 4).roll('lateral-catch', 2, 2, 4).line().headline).toBe(
      'Fumble',
    );
  });

  it('still needs a plain DX catch after a hit', async () => {
    expect((await example()).roll('lateral-roll', 1, 1, 1).next().detail).toMatch(/against 9:/);
  });
});

describe('H-pass', () => {
  it('keeps the target out of everything that is shown until the ball arrives', async () => {
    const shown = async (column) =>
      (await snapped())
        .do('pass', { cell: hex(column) })
        .do('speed', { number: 4 })
        .do('end-turn')
        .view();
    expect(await shown(12)).toEqual(await shown(17));
  });

  it('flies the announced speed in full each turn, at most ST', async () => {
    const table = (await snapped()).do('pass', { cell: hex(13) });
    expect(table.refusal('speed', { number: 12 })).toBeDefined();
    table.do('speed', { number: 4 });
    expect([1, 2, 3].map(() => table.do('end-turn').diagram().ball!.cell)).toEqual([hex(7), hex(11), hex(13)]);
    expect(table.next().id).toBe('accuracy');
  });

  it('reaches twice ST in megahexes of 3', async () => {
    const table = (await snapped()).sheet('a2', { st: 2 });
    expect([15, 16].map((column) => table.refusal('pass', { cell: hex(column) }) === undefined)).toEqual([true, false]);
  });

  it('strays by the margin of the miss, in the direction rolled', async () => {
    const table = (await passArrived({ a5: hex(14) })).roll('accuracy', 5, 5, 4).roll('scatter', 1);
    expect([table.diagram().ball!.cell, table.next().label]).toEqual([hex(13), 'Hawks 5 catches']);
  });

  it('is thrown once a down, from behind the line', async () => {
    expect(
      (await snapped())
        .move({ a2: hex(5, 1) })
        .move({ a2: hex(3) })
        .offered(),
    ).not.toContain('pass');
  });
});

describe('H-catch', () => {
  const onTarget = async (places = {}, options = {}) => (await passArrived(places, options)).roll('accuracy', 1, 1, 1);

  it('is open to any attacker in the landing megahex, and to no other', async () => {
    expect((await onTarget({ a4: hex(11), a5: hex(12) })).choices('receiver')).toEqual(['a3', 'a4']);
    expect((await onTarget({ a3: hex(12) })).line().headline).toBe('Incomplete');
  });

  it('adds a die for each defender within a megahex', async () => {
    const defenders = { b1: hex(11), b2: hex(13), b3: hex(14) };
    expect((await onTarget(defenders)).next().count).toBe(5);
    expect((await onTarget(defenders, { coverHexes: 1 })).next().count).toBe(4);
  });

  it('catches on an equal roll, unless the house says under', async () => {
    expect((await onTarget()).roll('catch', 4, 4, 3).holder()).toBe('a3');
    expect((await onTarget({}, { catchOnEqual: false })).roll('catch', 4, 4, 3).line().headline).toBe('Incomplete');
  });

  it('gives the best defender in the megahex 5 dice, less one for each there, and at least one', async () => {
    const table = (await snapped())
      .sheet('b2', { dx: 13 })
      .do('pass', { cell: hex(10) })
      .do('speed', { number: 11 });
    table
      .move({ a3: hex(10), b1: hex(11), b2: hex(9) })
      .do('end-turn')
      .roll('accuracy', 1, 1, 1)
      .roll('catch', 6, 6, 6, 6, 6);
    expect(table.next()).toMatchObject({ count: 3, label: 'Owls 2 tries to intercept' });
    expect(table.roll('intercept', 4, 4, 5).board().possession).toBe(1);

    const crowd = await onTarget({ b1: hex(11), b2: hex(9), b3: hex(10, 5), b4: hex(10, 7), b5: hex(9, 7) });
    expect(crowd.roll('catch', ...Array(8).fill(6)).next().count).toBe(1);
  });
});
