import {
  cached,
  cellKey,
  cellsNear,
  cellsWithin,
  centerOf,
  distance,
  range,
  stepsBetween,
  type Cell,
  type Point,
} from '../../../geometry';
import { counted, type GridPiece, type Ground, type Zone } from '../../core';

/** Makes `work` run once for each list of zones, which never changes. */
function perGround<Value>(work: (ground: Ground) => Value): (ground: Ground) => Value {
  const known = new WeakMap<Ground['zones'], Value>();
  return (ground) => cached(known, ground.zones, () => work(ground));
}

const zonesByCell = perGround(
  ({ zones }) => new Map(zones.flatMap((zone) => zone.cells.map((cell) => [cellKey(cell), zone]))),
);

export const cellsOf = perGround(({ zones }): readonly Cell[] => zones.flatMap(({ cells }) => cells));

/** Undefined for a cell that is not in play. */
export const zoneOf = (ground: Ground, cell: Cell): Zone | undefined => zonesByCell(ground).get(cellKey(cell));

/** The center of a cell, or of the 2 × 2 squares that a large piece fills from it. */
export function placeOf(ground: Ground, cell: Cell, large = false): Point {
  const { x, y } = centerOf(ground.shape, cell);
  const { shift = { x: 0, y: 0 } } = zoneOf(ground, cell) ?? {};
  return { x: x + shift.x + (large ? 0.5 : 0), y: y + shift.y + (large ? 0.5 : 0) };
}

/** The cell in play that a piece centered at `point` stands in, then any whose border is within `slack`. */
export function cellsUnder(ground: Ground, point: Point, slack = 0, large = false): Cell[] {
  const half = large ? 0.5 : 0;
  const near = ground.zones.flatMap((zone) => {
    const { x, y } = zone.shift ?? { x: 0, y: 0 };
    const onGrid = { x: point.x - x - half, y: point.y - y - half };
    return cellsNear(ground.shape, onGrid, slack).filter((cell) => zoneOf(ground, cell) === zone);
  });
  const away = (cell: Cell): number => distance(placeOf(ground, cell, large), point);
  return near.sort((a, b) => away(a) - away(b));
}

/** The cells in play that share a side or a corner with one. */
export function adjoining(ground: Ground, cell: Cell): Cell[] {
  const from = placeOf(ground, cell);
  return cellsWithin(ground.shape, cell, 1).filter((other) => {
    const to = placeOf(ground, other);
    const apart = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    return zoneOf(ground, other) && apart > 0 && apart <= 1;
  });
}

const walksFrom = perGround(() => new Map<string, Map<string, number>>());

/** The shortest walk to every square, round walls and across shifted zones, with a diagonal as a step and a half. */
function walks(ground: Ground, from: Cell): Map<string, number> {
  const steps = new Map([[cellKey(from), 0]]);
  const queue = [from];
  for (const cell of queue) {
    for (const next of adjoining(ground, cell)) {
      const isDiagonal = distance(placeOf(ground, cell), placeOf(ground, next)) > 1.4;
      const total = steps.get(cellKey(cell))! + (isDiagonal ? 1.5 : 1);
      if (total >= (steps.get(cellKey(next)) ?? Infinity)) continue;
      steps.set(cellKey(next), total);
      queue.push(next);
    }
  }
  return steps;
}

/** How far apart two cells in play are, in the ground's unit. */
export function lengthBetween(ground: Ground, from: Cell, to: Cell): number {
  const { length, longDiagonals } = ground.step;
  if (!longDiagonals) return length * stepsBetween(ground.shape, from, to);
  return length * Math.floor(cached(walksFrom(ground), cellKey(from), () => walks(ground, from)).get(cellKey(to))!);
}

/** Such as "15 ft" or "1 hex". */
export function howFar(ground: Ground, from: Cell, to: Cell): string {
  const length = lengthBetween(ground, from, to);
  return ground.step.unit === 'hex' ? counted(length, 'hex', 'hexes') : `${length} ${ground.step.unit}`;
}

const letters = (index: number): string =>
  (index >= 26 ? letters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** The column that a cell is drawn in: hexes of one column zigzag straight down the page. */
export const columnOf = ({ shape }: Pick<Ground, 'shape'>, [column, row]: Cell): number =>
  shape === 'hex' ? column + Math.floor(row / 2) : column;

const firstOf = perGround((ground) => ({
  column: Math.min(...cellsOf(ground).map((cell) => columnOf(ground, cell))),
  row: Math.min(...cellsOf(ground).map(([, row]) => row)),
}));

export const rowName = (ground: Ground, [, row]: Cell): string => letters(row - firstOf(ground).row);
export const columnName = (ground: Ground, cell: Cell): number => columnOf(ground, cell) - firstOf(ground).column + 1;

/** A row's letter and a column's number, such as "C12". */
export const cellName = (ground: Ground, cell: Cell): string => `${rowName(ground, cell)}${columnName(ground, cell)}`;

export const filledBy = ({ cell: [column, row], large }: Pick<GridPiece, 'cell' | 'large'>): Cell[] =>
  range(0, large ? 3 : 0).map((corner) => [column + (corner % 2), row + (corner >> 1)]);
