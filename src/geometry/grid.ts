import { degrees, distance, pointAlong, radians, type Point } from './point';

export type GridShape = 'square' | 'hex';

/** Hex cells are axial: (1, 0), (0, 1) and (-1, 1) are neighbors of (0, 0). */
export type Cell = readonly [column: number, row: number];

// Points on a grid are in cell widths: neighboring centers are 1 apart, and cell (0, 0) is centered on the origin.
const HEX_ROW_HEIGHT = Math.sqrt(3) / 2;

/** The step across each side, clockwise from +x. A facing is an index into this list. */
export const SIDE_STEPS: Readonly<Record<GridShape, readonly Cell[]>> = {
  square: [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ],
  hex: [
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [0, -1],
    [1, -1],
  ],
};

export const sameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];
export const addCells = (a: Cell, b: Cell): Cell => [a[0] + b[0], a[1] + b[1]];
export const cellKey = ([column, row]: Cell): string => `${column},${row}`;
export const neighbors = (shape: GridShape, cell: Cell): Cell[] =>
  SIDE_STEPS[shape].map((step) => addCells(cell, step));

export const centerOf = (shape: GridShape, [column, row]: Cell): Point =>
  shape === 'square' ? { x: column, y: row } : { x: column + row / 2, y: row * HEX_ROW_HEIGHT };

/** The four cells whose centers surround a point, nearest first. */
function cellsAround(shape: GridShape, point: Point): Cell[] {
  const row = shape === 'square' ? point.y : point.y / HEX_ROW_HEIGHT;
  const column = shape === 'square' ? point.x : point.x - row / 2;
  return [0, 1, 2, 3]
    .map((corner): Cell => [Math.floor(column) + (corner % 2), Math.floor(row) + (corner >> 1)])
    .sort((a, b) => distance(centerOf(shape, a), point) - distance(centerOf(shape, b), point));
}

export const cellAt = (shape: GridShape, point: Point): Cell => cellsAround(shape, point)[0];

/** The cell that holds a point, then each other cell whose border with it is within `slack` of the point. */
export function cellsNear(shape: GridShape, point: Point, slack: number): Cell[] {
  const [own, ...others] = cellsAround(shape, point);
  const squaredTo = (cell: Cell): number => distance(centerOf(shape, cell), point) ** 2;
  const toBorder = (cell: Cell): number =>
    (squaredTo(cell) - squaredTo(own)) / (2 * distance(centerOf(shape, cell), centerOf(shape, own)));
  return [own, ...others.filter((cell) => toBorder(cell) <= slack)];
}

export const sideDegrees = (shape: GridShape): number => 360 / SIDE_STEPS[shape].length;

export function cornersOf(shape: GridShape, cell: Cell): Point[] {
  const reach = 0.5 / Math.cos(radians(sideDegrees(shape) / 2));
  return SIDE_STEPS[shape].map((_, side) =>
    pointAlong(centerOf(shape, cell), (side - 0.5) * sideDegrees(shape), reach),
  );
}

/** The side nearest a heading, in degrees from +x toward +y. */
export function facingOf(shape: GridShape, headingDegrees: number): number {
  const sides = SIDE_STEPS[shape].length;
  return ((Math.round(headingDegrees / sideDegrees(shape)) % sides) + sides) % sides;
}

export function headingBetween(shape: GridShape, from: Cell, to: Cell): number {
  const { x, y } = centerOf(shape, [to[0] - from[0], to[1] - from[1]]);
  return degrees(Math.atan2(y, x));
}

/** How many moves apart two cells are. A diagonal move between squares is one. */
export function stepsBetween(shape: GridShape, a: Cell, b: Cell): number {
  const across = b[0] - a[0];
  const down = b[1] - a[1];
  return Math.max(Math.abs(across), Math.abs(down), shape === 'hex' ? Math.abs(across + down) : 0);
}

/** The straightest chain of cells from one to another, both included. */
export function cellsBetween(shape: GridShape, from: Cell, to: Cell): Cell[] {
  const steps = stepsBetween(shape, from, to);
  const start = centerOf(shape, from);
  const end = centerOf(shape, to);
  // The nudge settles a line that runs exactly along a border the same way at every step.
  return Array.from({ length: steps + 1 }, (_, step) =>
    cellAt(shape, {
      x: start.x + ((end.x - start.x) * step) / (steps || 1) + 1e-6,
      y: start.y + ((end.y - start.y) * step) / (steps || 1) + 3e-6,
    }),
  );
}

/** Every cell at most `steps` moves from a center, the center included. */
export function cellsWithin(shape: GridShape, center: Cell, steps: number): Cell[] {
  const offsets = Array.from({ length: 2 * steps + 1 }, (_, index) => index - steps);
  return offsets
    .flatMap((row) => offsets.map((column) => addCells(center, [column, row])))
    .filter((cell) => stepsBetween(shape, center, cell) <= steps);
}
