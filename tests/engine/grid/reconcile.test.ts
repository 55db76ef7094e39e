import { describe, expect, it } from 'vitest';
import { cellsUnseen, likelyPlacement, ontoMat, pixelsOf, placementAt } from '../../../src/engine/grid/placement';
import { differencesOf } from '../../../src/engine/grid/reconcile';
import { sightingsOf } from '../../../src/engine/grid/sightings';
import { range } from '../../../src/geometry/statistics';
import { placeOf } from '../../../src/rules/grid/shared/ground';
import { matCamera } from '../../../src/vision/grid/mat';
import { inPlay } from '../../rules/grid/arena-ball/support';
import { snapped } from '../../rules/grid/hex-football/support';

/** Every piece seen where the diagram has it, but for `changes`: a point, more fields, or null for out of sight. */
const seen = (diagram, changes = {}) =>
  diagram.pieces
    .filter(({ id }) => changes[id] !== null)
    .map(({ id, team, cell }) => {
      const { x, y, ...rest } = { ...placeOf(diagram, cell), ...changes[id] };
      return { point: { x, y }, pixel: [0, 0], team, large: false, appearance: [team, 1 - team], ...rest };
    });

const arena = (await inPlay()).diagram();
const after = (changes, diagram = arena) => differencesOf(diagram, seen(diagram, changes), seen(diagram));
const brief = (moves) => moves.map(({ piece, cells }) => [piece.id, ...cells]);

describe('the mat against the diagram', () => {
  it('is sure of one move a team', () => {
    const { moves, certain } = after({ a3: { x: 5.1, y: 0.2 }, b1: { x: 24, y: 1.5 } });
    expect([brief(moves), certain]).toEqual([
      [
        ['a3', [5, 0]],
        ['b1', [24, 1]],
      ],
      true,
    ]);
  });

  it('asks which is which when teammates move together', () => {
    const { moves, certain } = after({ a3: { x: 6 }, a4: { x: 6 } });
    expect([brief(moves), certain]).toEqual([
      [
        ['a3', [6, 1]],
        ['a4', [6, 4]],
      ],
      false,
    ]);
  });

  it('asks when one may have taken a teammate’s place', () => {
    expect(after({ a3: { x: 10.25, y: 2 }, a2: { x: 11, y: 5 } }).certain).toBe(false);
  });

  it('asks about a border once, and then keeps the answer', async () => {
    const onBorder = { a3: { x: 5.47 } };
    expect(after(onBorder)).toMatchObject({
      certain: false,
      moves: [
        {
          cells: [
            [5, 1],
            [6, 1],
          ],
        },
      ],
    });
    const answered = (await inPlay()).move({ a3: [6, 1] }).diagram();
    expect(differencesOf(answered, seen(answered, { a3: { x: 5.41 } }), seen(answered, onBorder))).toMatchObject({
      moves: [],
      toSet: [],
    });
  });

  it('leaves a hidden piece in place, and is then unsure of its team’s moves', () => {
    expect(after({ a3: null })).toMatchObject({ moves: [], unseen: [{ id: 'a3' }] });
    expect(after({ a3: null, a4: { x: 6 } }).certain).toBe(false);
  });

  it('counts a miniature too many', () => {
    const intruder = { ...seen(arena)[0], point: { x: 3, y: 3 } };
    expect(differencesOf(arena, [...seen(arena), intruder], seen(arena))).toMatchObject({
      moves: [],
      extra: [intruder],
    });
  });

  it('does not move back a piece that the game moved', async () => {
    const { moves, toSet } = differencesOf((await inPlay()).move({ a3: [5, 1] }).diagram(), seen(arena), seen(arena));
    expect([moves, toSet.map(({ piece }) => piece.id)]).toEqual([[], ['a3']]);
  });

  it('asks about the first look', () => {
    expect(differencesOf(arena, seen(arena, { a3: { x: 5 } })).certain).toBe(false);
  });

  it('proposes a turn when a dot swings round, but leaves a facing set by tap alone', async () => {
    const field = (await snapped()).diagram();
    const facing = (heading) => seen(field, { a2: { heading } });
    expect(differencesOf(field, facing(125), facing(0)).moves).toMatchObject([{ piece: { id: 'a2' }, facing: 2 }]);
    expect(differencesOf(field, facing(125), facing(120)).moves).toEqual([]);
  });
});

describe('the pitch on the mat', () => {
  const upright = (shiftCells = 0) => ({
    shape: 'square' as const,
    ink: 'dark' as const,
    camera: matCamera({ width: 720, height: 1280 }, [0.04, 0, 0.04 * (shiftCells - 5), 0, 0.04, -0.7, 0, 0, 1]),
    cells: range(0, 9).flatMap((column) => range(0, 33).map((row) => [column, row] as const)),
  });

  it('is turned to fit, and found again from its pixels unless the mat has slid', () => {
    const placement = likelyPlacement(upright(), arena);
    expect([placement.turns % 2, cellsUnseen(placement, arena)]).toEqual([1, 0]);
    expect(placementAt(upright(), pixelsOf(placement))).toEqual(placement);
    expect(placementAt(upright(0.4), pixelsOf(placement))).toBeUndefined();
  });

  it('names the teams by where they stand, then by their looks, and ignores the bench', () => {
    const placement = likelyPlacement(upright(), arena);
    const found = (changes = {}, flip = 1) =>
      seen(arena, changes).map((each) => ({ ...each, point: ontoMat(placement, each.point), team: each.team ^ flip }));
    const first = sightingsOf(arena, placement, found({ b4: { y: 7 } }));
    expect(first.map(({ team }) => team)).toEqual([0, 0, 0, 0, 1, 1, 1]);
    const endsChanged = Object.fromEntries(arena.pieces.map(({ id, cell }) => [id, { x: 23 - cell[0] }]));
    expect(sightingsOf(arena, placement, found(endsChanged, 0), first).map(({ team }) => team)).toEqual([
      0, 0, 0, 0, 1, 1, 1, 1,
    ]);
  });
});
