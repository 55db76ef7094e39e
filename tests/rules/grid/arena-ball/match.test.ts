import { describe, expect, it } from 'vitest';
import { stateOf } from '../../../../src/engine/game/fold';
import { lengthBetween } from '../../../../src/rules/grid/shared/ground';
import { tableFor } from '../support';
import { atTheStart, inPlay } from './support';

describe('A-time', () => {
  it('lets the winner of the toss pick a goal, and the loser start', async () => {
    const table = (await tableFor('arena-ball')).pick('call', 'visitors-tails').do('toss', { face: 'heads' });
    expect(table.next().label).toBe('Which goal do Hawks defend?');
    table.pick('pick-goal', 'right');
    expect([table.holder(), table.piece('a1').cell]).toEqual(['b2', [25, 2]]);
  });

  it('plays ten rounds, rests five minutes, then swaps ends and starters', async () => {
    const table = await inPlay();
    for (let round = 0; round < 10; round++) table.do('end-round');
    expect(table.board().timers).toMatchObject([{ seconds: 300 }]);
    table.do('second-period');
    expect([table.holder(), table.piece('b1').cell, table.board().period]).toEqual(['b2', [-2, 2], '2nd period']);
    table.do('play');
    for (let round = 0; round < 10; round++) table.do('end-round');
    expect(table.board().result).toMatchObject({ winner: null });
  });
});

describe('A-start', () => {
  it('rings a player in the wrong half, and no other', async () => {
    const table = (await atTheStart()).move({ a3: [12, 0], a4: [11, 5] });
    expect([table.ringed(), table.next().id]).toEqual([['a3'], 'line-up']);
    expect(table.do('line-up').ringed()).toEqual([]);
  });
});

describe('A-goal', () => {
  it('counts the Runner entering with the ball, and gives the ball to the other Runner', async () => {
    const table = (await inPlay()).move({ a2: [26, 1] });
    expect(table.board().score).toEqual([0, 0]);
    expect([table.move({ a2: [27, 1] }).board().score, table.holder()]).toEqual([[1, 0], 'b2']);
  });

  it('lets a large Runner squeeze in', async () => {
    const table = (await inPlay())
      .sheet('a2', { large: true })
      .move({ b1: [20, 0] })
      .move({ a2: [27, 2] });
    expect(table.board().score).toEqual([1, 0]);
  });

  it('makes a ball thrown in by a Striker the Goalkeeper’s', async () => {
    const table = (await inPlay())
      .move({ a2: [20, 2], a3: [22, 2], b1: [20, 5] })
      .pick('pass', 'a3')
      .roll('throw', 15)
      .roll('catch', 15);
    expect(table.offered()).not.toContain('shoot');
    table.do('lob', { cell: [27, 2] }).roll('throw', 19);
    expect([table.board().score, table.holder(), table.line().headline]).toEqual([[0, 0], 'b1', 'No goal']);
  });

  it('counts no own goal', async () => {
    const table = (await inPlay())
      .move({ a2: [-3, 1] })
      .do('lob', { cell: [-4, 1] })
      .roll('throw', 19);
    expect([table.board().score, table.holder()]).toEqual([[0, 0], 'a1']);
  });
});

describe('A-arena', () => {
  it('has a 24 by 6 pitch with grease in the middle, 3 by 3 areas and 1 by 3 goals', async () => {
    const sizes = async (options) => (await inPlay(options)).diagram().zones.map(({ cells }) => cells.length);
    expect(await sizes({})).toEqual([132, 12, 9, 9, 3, 3]);
    expect(await sizes({ greaseColumns: 4 })).toEqual([120, 24, 9, 9, 3, 3]);
  });

  it('joins each square at an area’s mouth to both that it touches, and to no other', async () => {
    const diagram = (await inPlay()).diagram();
    expect([0, 1, 2, 3].map((row) => lengthBetween(diagram, [-1, 1], [0, row]))).toEqual([10, 5, 5, 10]);
  });

  it('keeps players inside the walls and off each other', async () => {
    const table = await inPlay();
    expect(table.refusal('move', { moves: [{ piece: 'a3', cell: [-1, 0] }] })).toMatch(/walls/);
    expect(table.refusal('move', { moves: [{ piece: 'a3', cell: [13, 2] }] })).toMatch(/share a square/);
    expect(table.move({ a3: [9, 4], a4: [9, 1] }).piece('a3').cell).toEqual([9, 4]);
  });

  it('books a player who enters a goal without the ball', async () => {
    const table = (await inPlay()).move({ a3: [27, 1] }).do('whistle-foul');
    expect([table.piece('a3').cautioned, table.holder()]).toEqual([true, 'b1']);
  });
});

describe('A-move', () => {
  it('counts diagonals as 5, 10, 5 ft, and notes the grease', async () => {
    const table = await inPlay();
    expect([1, 2, 3].map((steps) => lengthBetween(table.diagram(), [2, 0], [2 + steps, steps]))).toEqual([5, 15, 20]);
    expect(table.move({ a3: [8, 1] }).line().text).toBe('Hawks Striker 3 moves 5 ft, B14 to B13.');
    expect(table.move({ a3: [13, 0] }).line().text).toMatch(/grease/);
  });

  it('allows any pace on foot, but one move a round on the far side under the house rule', async () => {
    expect((await inPlay()).move({ a2: [23, 2] }).line().headline).toBeUndefined();
    const table = (await inPlay({ walking: 'single-move' })).move({ a2: [17, 2] });
    expect(table.line().headline).toBeUndefined();
    expect(table.move({ a2: [18, 2] }).line().headline).toBe('More than a walk');
    expect(
      table
        .do('advantage')
        .do('end-round')
        .move({ a2: [23, 2] })
        .line().headline,
    ).toBeUndefined();
  });
});

describe('A-team', () => {
  it('allows a substitution only at a stoppage, and for good', async () => {
    const table = await inPlay();
    expect(table.offered()).not.toContain('substitute');
    table.do('stop').pick('substitute', 'a2').pick('comes-on', 'a5');
    expect([table.holder(), table.piece('a5').name, table.piece('a2')]).toEqual(['a5', 'Hawks Runner 5', undefined]);
    expect(table.pick('substitute', 'a3').choices('comes-on')).toEqual(['a6']);
  });

  it('keeps one Captain on the pitch', async () => {
    const table = (await atTheStart()).pick('sheet-0', 'a4').do('captain').do('close-sheet');
    expect(['a2', 'a4'].map((id) => table.piece(id).note!.includes('Captain'))).toEqual([false, true]);
  });
});

describe('A-roles', () => {
  it('calls carrying on a Striker who changes square with the ball', async () => {
    const table = (await inPlay())
      .pick('pass', 'a3')
      .roll('throw', 15)
      .roll('catch', 15)
      .move({ a3: [8, 1] });
    expect(table.line().headline).toBe('Carrying');
    expect(table.do('whistle-foul').do('line-up').piece('b2').cell).toEqual([9, 1]);
  });

  it('lets the Goalkeeper handle the ball only in its own area', async () => {
    const table = (await inPlay())
      .move({ a2: [0, 2] })
      .pick('pass', 'a1')
      .roll('throw', 15)
      .roll('catch', 15);
    expect(table.move({ a1: [-1, 1] }).line().headline).toBeUndefined();
    expect(table.move({ a1: [0, 0] }).line().headline).toBe('Handling outside the area');
    expect((await inPlay()).move({ a1: [9, 2] }).choices('pass')).not.toContain('a1');
  });

  it('opens the Goalkeeper to attack only while an opponent holds the ball in its area', async () => {
    const table = (await inPlay()).move({ a2: [23, 2] });
    expect(table.choices('hit')).not.toContain('b1');
    expect(table.move({ a2: [24, 2] }).choices('hit')).toContain('b1');
  });

  it('lets only a player in reach pick up a loose ball', async () => {
    const table = (await inPlay()).do('drop');
    expect(table.choices('pick-up')).toEqual(['a2', 'a3']);
    expect(table.pick('pick-up', 'a3').holder()).toBe('a3');
  });
});

describe('A-referee', () => {
  it('plays advantage and adds lost time', async () => {
    const table = (await inPlay({ periodRounds: 1 }))
      .pick('foul', 'b3')
      .do('advantage')
      .do('add-round')
      .do('end-round');
    expect([table.holder(), table.board().situation]).toEqual(['a2', 'Round 2 of 2']);
  });
});

describe('A-restart', () => {
  it('puts the fouled Runner on the square, with opponents 10 ft away', async () => {
    const table = (await inPlay())
      .pick('foul', 'b3')
      .do('foul-square', { cell: [13, 3] })
      .do('whistle-foul')
      .move({ a2: [13, 3] });
    expect(table.ringed()).toEqual(['b2', 'b4']);
    expect(table.move({ b2: [13, 1], b4: [15, 3] }).next().id).toBe('play');
  });

  it('gives a stoppage with no fault to the last team, at the ball', async () => {
    const table = (await inPlay())
      .do('lob', { cell: [5, 5] })
      .roll('throw', 19)
      .do('stop')
      .do('line-up');
    expect([table.holder(), table.piece('a2').cell]).toEqual(['a2', [5, 5]]);
  });

  it('gives the Goalkeeper a foul in its area, which opponents must leave', async () => {
    const table = (await inPlay())
      .move({ b3: [-1, 1] })
      .pick('foul', 'b3')
      .do('whistle-foul');
    expect([table.holder(), table.ringed()]).toEqual(['a1', ['b3']]);
  });
});

describe('A-magic', () => {
  it('allows no spell in a goal area, and ends every spell with the period', async () => {
    const table = await inPlay({ periodRounds: 1 });
    expect(table.choices('spell')).not.toContain('a1');
    expect(table.pick('spell', 'a3').piece('a3').note).toMatch(/spell/);
    expect(table.do('end-round').piece('a3').note).not.toMatch(/spell/);
  });
});

describe('A-cards', () => {
  const book = (table, id) => table.pick('yellow-card', id).pick('reason', 'stalling');
  const carried = (table, team = 0) => table.game().book.carryOver(stateOf(table.game().fold), team, 1);

  it('sends a player off for a second yellow, and moves a Striker into its role', async () => {
    const table = book(book(await inPlay(), 'a2'), 'a2');
    expect([table.line().headline, table.piece('a2'), table.piece('a3').name]).toEqual([
      'Red card',
      undefined,
      'Hawks Runner 3',
    ]);
    expect(carried(table)).toEqual([{ prompt: 'ban', answer: { choice: 'b2' } }]);
  });

  it('carries one yellow on, and bans for yellows in two matches', async () => {
    expect(carried(book(await inPlay(), 'a3'))).toEqual([{ prompt: 'earlier-yellow', answer: { choice: 'b3' } }]);
    const again = book((await tableFor('arena-ball')).pick('earlier-yellow', 'a3'), 'a3');
    expect([again.piece('a3').cautioned, carried(again)[0].prompt]).toEqual([true, 'ban']);
  });

  it('brings a substitute on for a banned player, whose ban is then served', async () => {
    const table = (await tableFor('arena-ball')).pick('ban', 'a1');
    expect([table.piece('a5').name, carried(table)]).toEqual(['Hawks Goalkeeper 5', []]);
  });

  it('forfeits a team that cannot field a Goalkeeper and a Runner', async () => {
    const table = await inPlay();
    for (const id of ['a2', 'a3', 'a4']) table.pick('red-card', id).pick('reason', 'serious');
    expect(table.board().result).toEqual({ winner: 1, text: 'Owls win by forfeit' });
  });
});
