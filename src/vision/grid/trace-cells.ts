import {
  cellKey,
  cellsWithin,
  centerOf,
  cornersOf,
  median,
  neighbors,
  ORIGIN,
  pixelDistance,
  pointAlong,
  quantile,
  SIDE_STEPS,
  sideDegrees,
  toPixel,
  type Camera,
  type Cell,
  type GridShape,
  type Pixel,
  type Point,
} from '../../geometry';
import { fitCamera, missPx, type Correspondence } from './fit-mat';
import { peakOffset } from './image';
import { isInView, type Mat } from './mat';

/** How much a pixel looks like the middle of a thin line. */
export type LineStrength = (pixel: Pixel) => number;

const SEARCH = 0.2;
const SEARCH_STEPS = 9;
const MOST_CELLS_ACROSS = 60;
// The faintest spot against the boldest: on rendered mats, about 0.7 or more for the true grid and under 0.1 for others.
const FAINTEST_SHARE = 0.3;

const sideNormal = (shape: GridShape, side: number): Point => pointAlong(ORIGIN, side * sideDegrees(shape), 1);

/** The line strength along one side of a cell centered at `center`, moved outward by `shift`. */
function alongSide(lines: LineStrength, { shape, camera }: Mat, center: Point, side: number, shift: number): number {
  const { x, y } = sideNormal(shape, side);
  const half = shape === 'hex' ? 0.2 : 0.36;
  const [from, to] = [-half, half].map((along) =>
    toPixel(camera, { x: center.x + (0.5 + shift) * x - along * y, y: center.y + (0.5 + shift) * y + along * x }),
  );
  let sum = 0;
  for (let step = 0; step <= 6; step++) {
    sum += lines([from[0] + ((to[0] - from[0]) * step) / 6, from[1] + ((to[1] - from[1]) * step) / 6]);
  }
  return sum / 7;
}

/** The line strength of each side of a cell, were it centered at `center`. */
export const sideStrengths = (lines: LineStrength, mat: Mat, center: Point): number[] =>
  SIDE_STEPS[mat.shape].map((_, side) => alongSide(lines, mat, center, side, 0));

/** Where a cell really is, if all its sides are found near where the camera expects them, and agree. */
function sightCell(lines: LineStrength, mat: Mat, cell: Cell, least: number): Correspondence | undefined {
  const center = centerOf(mat.shape, cell);
  if (!isInView(mat.camera, center)) return undefined;
  const sides = SIDE_STEPS[mat.shape].length;
  const shifts: number[] = [];
  for (let side = 0; side < sides; side++) {
    const profile = Array.from({ length: 2 * SEARCH_STEPS + 1 }, (_, step) =>
      alongSide(lines, mat, center, side, (step / SEARCH_STEPS - 1) * SEARCH),
    );
    // The nearest crest, not the strongest: that may be a pen stroke or the edge of the mat.
    const [top] = profile
      .map((_, step) => step)
      .filter((step) => profile[step] > Math.max(least, profile[step - 1], profile[step + 1]))
      .sort((a, b) => Math.abs(a - SEARCH_STEPS) - Math.abs(b - SEARCH_STEPS));
    if (top === undefined) return undefined;
    shifts.push(((top + peakOffset(profile[top - 1], profile[top], profile[top + 1])) / SEARCH_STEPS - 1) * SEARCH);
  }
  // Opposite sides are one cell apart, which a pen stroke or a base's rim beside a line is not.
  if (shifts.some((shift, side) => Math.abs(shift + shifts[(side + sides / 2) % sides]) > 0.08)) return undefined;
  const moved = (axis: 'x' | 'y'): number =>
    center[axis] +
    shifts.reduce((sum, shift, side) => sum + (2 * shift * sideNormal(mat.shape, side)[axis]) / sides, 0);
  return { point: center, pixel: toPixel(mat.camera, { x: moved('x'), y: moved('y') }) };
}

function withNeighbors(shape: GridShape, cells: readonly Cell[]): Cell[] {
  const all = cells.flatMap((cell) => [cell, ...neighbors(shape, cell)]);
  return [...new Map(all.map((cell) => [cellKey(cell), cell])).values()];
}

export const cellWidthPx = (camera: Camera): number =>
  pixelDistance(toPixel(camera, { x: 1, y: 0 }), toPixel(camera, ORIGIN));

/**
 * Hexes can be laid over squares, and squares over hexes, so that every side crosses a line. Only the true grid has
 * ink at every spot of a typical cell's outline.
 */
function isInkedAllRound(lines: LineStrength, { shape, camera, cells }: Mat): boolean {
  const centers = cells.map((cell) => centerOf(shape, cell));
  const corners = cornersOf(shape, [0, 0]);
  const strengths = corners.flatMap((from, side) => {
    const to = corners[(side + 1) % corners.length];
    return [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => {
      const spot = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
      return median(centers.map(({ x, y }) => lines(toPixel(camera, { x: x + spot.x, y: y + spot.y }))));
    });
  });
  return Math.min(...strengths) > FAINTEST_SHARE * Math.max(...strengths);
}

/** Follows the printed lines outward from cell (0, 0), refitting the camera as it goes. Lists only the cells it saw. */
export function traceCells(lines: LineStrength, start: Mat): Mat {
  const { shape } = start;
  let mat: Mat = { ...start, cells: [] };
  let wanted = cellsWithin(shape, [0, 0], 2);
  const strengths = wanted.flatMap((cell) => sideStrengths(lines, mat, centerOf(shape, cell)));
  const least = Math.max(1e-3, 0.25 * quantile(strengths, 0.6));
  const found = new Map<string, Correspondence & { cell: Cell }>();
  for (let round = 0; round < MOST_CELLS_ACROSS; round++) {
    const before = found.size;
    for (const cell of wanted) {
      // The first cells were seen through a rough guess, so they are looked at again.
      if (round > 2 && found.has(cellKey(cell))) continue;
      const sighting = sightCell(lines, mat, cell, least);
      if (sighting) found.set(cellKey(cell), { ...sighting, cell });
    }
    if (found.size < 5 || (round > 2 && found.size === before)) break;
    const sightings = [...found.values()];
    const camera = fitCamera(mat.camera, sightings);
    const misses = sightings.map((sighting) => missPx(camera, sighting) / cellWidthPx(camera));
    if (!(median(misses) < 0.05)) return { ...start, cells: [] };
    mat = { ...start, camera, cells: sightings.filter((_, i) => misses[i] < 0.08).map(({ cell }) => cell) };
    // Look three cells ahead, to get past a line of miniatures.
    wanted = withNeighbors(shape, withNeighbors(shape, withNeighbors(shape, mat.cells)));
  }
  return mat.cells.length > 0 && isInkedAllRound(lines, mat) ? mat : { ...start, cells: [] };
}
