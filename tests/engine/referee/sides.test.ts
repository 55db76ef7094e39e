import { describe, expect, it } from 'vitest';
import { Sides } from '../../../src/engine/referee/sides';
import { range } from '../../../src/geometry';
import { BASE, BOARD } from '../../rules/football/board';

const player = (id, x, jersey) => ({
  id,
  pose: { x, y: 0, heading: x < 0 ? 0 : 180 },
  shape: BASE,
  jersey,
  expectToFace() {},
});
const gray = (index) => [90 + 6 * index, 128, 128];
const LINE = { scrimmageYard: 50, attack: 'right' } as const;

function linedUp(offense, defense, jerseyOf: (index: number, side: number) => number[] = gray) {
  const players = [
    ...range(1, offense).map((i) => player(`o${i}`, -20, jerseyOf(i, 0))),
    ...range(1, defense).map((i) => player(`d${i}`, 20, jerseyOf(i, 1))),
  ];
  const sides = new Sides();
  sides.lineUp(players, BOARD, LINE, false);
  const join = (jersey, id = 'new') => {
    sides.assignNewcomers([...players, player(id, 200, jersey)], undefined);
    return [sides.of(id), sides.isGuess(id)];
  };
  return { sides, players, join };
}

describe('a newcomer', () => {
  it('joins the team whose colors he wears', () => {
    const { join } = linedUp(9, 9, (_, side) => (side ? [60, 190, 110] : [80, 100, 200]));
    expect(join([62, 188, 112])).toEqual(['defense', false]);
  });

  it('in gray joins the only side that has room', () => {
    expect(linedUp(11, 9).join(gray(10))).toEqual(['defense', false]);
  });

  it('in gray is a guess when both have', () => {
    expect(linedUp(9, 9).join(gray(4))[1]).toBe(true);
  });

  it('does not keep the side that he had in an earlier down', () => {
    const { sides, players } = linedUp(11, 11);
    const nextDown = players.filter(({ id }) => id !== 'd1');
    sides.lineUp(nextDown, BOARD, { ...LINE, attack: 'left' }, false);
    sides.assignNewcomers(players, undefined);
    expect(sides.of('d1')).toBe('offense');
  });
});

it('deals a gray formation by the line, however bright one who is close to it', () => {
  const { sides, players } = linedUp(10, 11, (index, side) => gray(index + 8 * side));
  sides.lineUp([...players, player('bright', -5, gray(19))], BOARD, LINE, false);
  expect(sides.of('bright')).toBe('offense');
});
