import {
  cellAt,
  cellKey,
  centerOf,
  cheapest,
  compose,
  cornersOf,
  distance,
  invert,
  mean,
  ORIGIN,
  pixelSteps,
  quantile,
  range,
  rootMeanSquare,
  SIDE_STEPS,
  toBoard,
  toPixel,
  transform,
  type Camera,
  type Cell,
  type GridShape,
  type Homography,
  type Point,
} from '../../geometry';
import { sample } from './image';
import type { Marks } from './marks';
import { matCamera, viewOf, type Mat } from './mat';
import { TILE, tileAt, type Tile } from './tile';
import type { Lattice } from './trace-cells';

/** Two steps of a lattice that may be a grid's steps to cells (1, 0) and (0, 1). */
type Basis = readonly [Cell, Cell];

const OWN_STEPS: Basis = [
  [1, 0],
  [0, 1],
];
const SHORT_STEPS = range(0, 8).map((i): Cell => [(i % 3) - 1, Math.floor(i / 3) - 1]);
const BASES = SHORT_STEPS.flatMap((a) => SHORT_STEPS.map((b): Basis => [a, b])).filter(
  ([a, b]) => a[0] * b[1] - a[1] * b[0] === 1,
);

/** A cropped photo's cells may seem this far from regular. A hex lattice read as squares is off by 0.5. */
const MOST_SKEW = 0.2;
/** The faintest part of the marking against the boldest. */
const FAINTEST_SHARE = 0.25;
/** Marks inside the cell that are this bold, against those around it, belong to a finer grid or to none. */
const BOLDEST_INSIDE = 0.45;
/** In the units of evened marks, where plain texture has a spread of 1. */
const FAINTEST_MARKING = 0.4;
const FEWEST_MARKED = 8;
const FEWEST_ALIKE = 10;

/** Takes a grid's points to a lattice's. */
function ontoLattice(shape: GridShape, [a, b]: Basis, { x, y }: Point = ORIGIN): Homography {
  const second = centerOf(shape, [0, 1]);
  return compose([a[0], b[0], x, a[1], b[1], y, 0, 0, 1], invert([1, second.x, 0, 0, second.y, 0, 0, 0, 1]));
}

function valueAt(tile: Tile, x: number, y: number): number {
  return sample({ data: tile, width: TILE, height: TILE }, TILE * wrapped(x + 0.5, 1), TILE * wrapped(y + 0.5, 1));
}

/** Where a cell may be marked, in parts that must each show: the halves of its sides, or only its corners. */
function markingsOf(shape: GridShape): Record<'sides' | 'corners', Point[][]> {
  const corners = cornersOf(shape, [0, 0]);
  const sides = corners.flatMap((from, side) => {
    const to = corners[(side + 1) % corners.length];
    const along = (share: number): Point => ({
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y),
    });
    return [[0.15, 0.25, 0.35, 0.45].map(along), [0.55, 0.65, 0.75, 0.85].map(along)];
  });
  return { sides, corners: corners.map((corner) => [corner]) };
}

const insideOf = (shape: GridShape): Point[] =>
  range(0, 21 * 21 - 1)
    .map((i) => ({ x: ((i % 21) - 10) / 30, y: (Math.floor(i / 21) - 10) / 30 }))
    .filter((point) => shape === 'square' || distance(point, ORIGIN) < 0.36);

/** A cell of a grid laid over a lattice's tile. `sign` is -1 for light marks. */
type Fit = {
  readonly toLattice: Homography;
  readonly sign: number;
  readonly parts: Point[][];
  readonly isLined: boolean;
};

const strengthsOf = (tile: Tile, { toLattice, sign, parts }: Omit<Fit, 'isLined'>): number[] =>
  parts.map((part) =>
    mean(part.map((point) => transform(toLattice, point)).map(({ x, y }) => sign * valueAt(tile, x, y))),
  );

/** The place in the tile where the marks under some points of a cell add up boldest, dark or light. */
function boldestShift(tile: Tile, points: readonly Point[]): { shift: Point; sign: number } {
  const steps = points.map(({ x, y }) => [x, y].map((place) => Math.round(place * TILE) + 4 * TILE));
  const sums = tile.map((_, at) => {
    let sum = 0;
    for (const [x, y] of steps) sum += tile[((Math.floor(at / TILE) + y) % TILE) * TILE + ((at + x) % TILE)];
    return sum;
  });
  const best = cheapest(sums.keys(), (at) => -Math.abs(sums[at]))!;
  const column = best % TILE;
  const row = Math.floor(best / TILE);
  const sign = Math.sign(sums[best]);
  const total = ({ x, y }: Point): number =>
    sign * mean(points.map((point) => valueAt(tile, x + point.x, y + point.y)));
  const near = range(0, 48).map((i) => ({
    x: (column + ((i % 7) - 3) / 4) / TILE - 0.5,
    y: (row + (Math.floor(i / 7) - 3) / 4) / TILE - 0.5,
  }));
  return { shift: cheapest(near, (shift) => -total(shift))!, sign };
}

/** How the tile's marks outline a cell of this shape and these steps, if they do. */
function fitCell(tile: Tile, shape: GridShape, basis: Basis): Fit | undefined {
  const fits = Object.entries(markingsOf(shape)).flatMap(([marking, parts]): Fit[] => {
    const unshifted = ontoLattice(shape, basis);
    const { shift, sign } = boldestShift(
      tile,
      parts.flat().map((point) => transform(unshifted, point)),
    );
    const fit = { toLattice: ontoLattice(shape, basis, shift), sign, parts };
    const strengths = strengthsOf(tile, fit);
    const isLined = marking === 'sides';
    // Lines may enclose a dot or a number. Corners alone must be alone, or any blotch would pass for one.
    const elsewhere = isLined ? insideOf(shape) : [...insideOf(shape), ...middlesOf(shape)];
    const others = strengthsOf(tile, { ...fit, parts: elsewhere.map((point) => [point]) });
    const stray = isLined ? quantile(others, 0.95) : Math.max(...others.map(Math.abs));
    const strength = mean(strengths);
    const isEven = Math.min(...strengths) > FAINTEST_SHARE * Math.max(...strengths);
    const isPlain = strength > FAINTEST_MARKING && stray < BOLDEST_INSIDE * strength;
    return isEven && isPlain ? [{ ...fit, isLined }] : [];
  });
  return fits[0];
}

const middlesOf = (shape: GridShape): Point[] =>
  SIDE_STEPS[shape].map(([column, row]) => centerOf(shape, [column / 2, row / 2]));

const wrapped = (value: number, period: number): number => ((value % period) + period) % period;
const phaseOf = ([column, row]: Cell, period: number): number =>
  wrapped(column, period) + period * wrapped(row, period);

/** The cells that are marked all round. A cell just beyond the mat's edge matches the pattern too, along one side. */
function markedCells(marks: Marks, lattice: Lattice, fit: Fit, { shape, camera }: Omit<Mat, 'cells'>): Cell[] {
  const near = lattice.cells.flatMap(([x, y]) =>
    [-0.3, 0.3].flatMap((across) =>
      [-0.3, 0.3].map((down) =>
        cellAt(shape, toBoard(camera, toPixel(lattice.camera, { x: x + across, y: y + down }))),
      ),
    ),
  );
  const margin = TILE / 4;
  const side = TILE + 2 * margin;
  const perSide = fit.parts.length / SIDE_STEPS[shape].length;
  const sides = SIDE_STEPS[shape].map((_, at) => fit.parts.slice(at * perSide, (at + 1) * perSide).flat());
  const seen = [...new Map(near.map((cell) => [cellKey(cell), cell])).values()].flatMap((cell) => {
    const { x, y } = centerOf(shape, cell);
    const data = tileAt(marks, camera, [x, y], margin);
    if (!data) return [];
    const at = (point: Point): number =>
      fit.sign * sample({ data, width: side, height: side }, side / 2 + TILE * point.x, side / 2 + TILE * point.y);
    return [{ cell, strengths: sides.map((points) => mean(points.map(at))) }];
  });
  const usual = sides.map((_, at) => mean(seen.map(({ strengths }) => strengths[at])));
  const isBare = (alike: typeof seen, at: number): boolean => {
    const strengths = alike.map((each) => each.strengths[at]);
    const middle = mean(strengths);
    const error = rootMeanSquare(strengths.map((strength) => strength - middle)) / Math.sqrt(alike.length - 1);
    return middle + 3 * error < usual[at] / 2;
  };
  // A grid of a half or a third of the true pitch has the right mean tile, but the same sides bare in every such cell.
  const isTooFine = [2, 3]
    .flatMap((period) =>
      range(0, period * period - 1).map((phase) => seen.filter(({ cell }) => phaseOf(cell, period) === phase)),
    )
    .some((alike) => alike.length >= FEWEST_ALIKE && sides.some((_, at) => isBare(alike, at)));
  const marked = seen.filter(({ strengths }) =>
    strengths.every((strength, at) => strength > FAINTEST_SHARE * usual[at]),
  );
  return isTooFine ? [] : marked.map(({ cell }) => cell);
}

/**
 * Reads a lattice as a grid of squares or hexes: which of its steps lead to the next cells, and where their borders
 * lie. Undefined for any other pattern, such as bricks, or for a lattice that takes in several cells at a step.
 * With `known`, the lattice's own steps are those of a grid of that shape.
 */
export function ruledGrid(marks: Marks, lattice: Lattice, known?: GridShape): Mat | undefined {
  const { camera, tile } = lattice;
  const cameraFor = (toLattice: Homography): Camera =>
    matCamera(camera, compose(camera.boardToLens, toLattice), camera.k1);
  const readings = (known ? [known] : (['square', 'hex'] as const)).flatMap((shape) =>
    (known ? [OWN_STEPS] : BASES).flatMap((basis) => {
      const trial = cameraFor(ontoLattice(shape, basis));
      const { skew } = viewOf(trial.boardToLens);
      const [x, y] = pixelSteps(trial, ORIGIN).alongX;
      const fit = known || (skew < MOST_SKEW && x >= 0) ? fitCell(tile, shape, basis) : undefined;
      // Lines settle the steps, where corners leave them to the perspective. Of equal turns, the first step points right.
      return fit ? [{ shape, fit, cost: skew - Number(fit.isLined) + 0.01 * Math.abs(Math.atan2(y, x)) }] : [];
    }),
  );
  const best = cheapest(readings, ({ cost }) => cost);
  if (!best) return undefined;
  const { shape, fit } = best;
  const ink = fit.sign > 0 ? 'dark' : 'light';
  const grid = { shape, ink: fit.isLined ? ink : undefined, camera: cameraFor(fit.toLattice) } as const;
  const cells = markedCells(marks, lattice, fit, grid);
  return cells.length >= FEWEST_MARKED ? { ...grid, cells } : undefined;
}
