import { cheapest, inPicture, toPixel, type Camera, type Cell } from '../../geometry';
import { sample } from './image';
import type { Marks } from './marks';
import { cellWidthPx, isInFront, SMALLEST_CELL_PX } from './mat';

/** Samples across a tile. */
export const TILE = 32;

/** Marks are read at the scale where a cell is about this wide. Any coarser, and thin lines fade. */
const BEST_CELL_PX = 38;

/** One repeat of a pattern, row by row. The board's whole numbers fall on sample (TILE / 2, TILE / 2). */
export type Tile = Float32Array;

/** The marks on one step of the camera's board, with `margin` more samples all round; undefined if it is out of sight. */
export function tileAt(marks: Marks, camera: Camera, [x, y]: Cell, margin = 0): Tile | undefined {
  const widthPx = cellWidthPx(camera, { x, y });
  if (!isInFront(camera, { x, y }) || !inPicture(camera, toPixel(camera, { x, y }))) return undefined;
  if (!(widthPx > SMALLEST_CELL_PX * marks.shrinks[0])) return undefined;
  const shrink = cheapest(marks.shrinks, (each) => Math.abs(Math.log(widthPx / each / BEST_CELL_PX)))!;
  const image = marks.at(shrink);
  const side = TILE + 2 * margin;
  // Three exact places on each of three rows, and a parabola through them, follow perspective closely enough.
  const reach = side / 2 / TILE;
  const knots = [-reach, 0, reach].map((down) =>
    [-reach, 0, reach].map((across) => toPixel(camera, { x: x + across, y: y + down })),
  );
  const tile = new Float32Array(side * side);
  for (let row = 0; row < side; row++) {
    const [[x0, x1, x2], [y0, y1, y2]] = [0, 1].map((axis) =>
      [0, 1, 2].map((i) => curve(knots[0][i][axis], knots[1][i][axis], knots[2][i][axis], (2 * row) / side - 1)),
    );
    for (let column = 0; column < side; column++) {
      const u = (curve(x0, x1, x2, (2 * column) / side - 1) + 0.5) / shrink - 0.5;
      const v = (curve(y0, y1, y2, (2 * column) / side - 1) + 0.5) / shrink - 0.5;
      if (u > 0 && v > 0 && u < image.width - 1 && v < image.height - 1)
        tile[row * side + column] = sample(image, u, v);
    }
  }
  return tile;
}

/** The parabola through three values at -1, 0 and 1. */
const curve = (before: number, middle: number, after: number, at: number): number =>
  middle + (at * (after - before + at * (after + before - 2 * middle))) / 2;

export function meanTile(tiles: readonly Tile[]): Tile {
  const mean = new Float32Array(TILE * TILE);
  for (const tile of tiles) for (let at = 0; at < mean.length; at++) mean[at] += tile[at] / tiles.length;
  return mean;
}

export function sizeOf(tile: Tile): number {
  let sum = 0;
  for (const value of tile) sum += value * value;
  return Math.sqrt(sum) || 1;
}

/** From -1 to 1. */
export function likeness(a: Tile, b: Tile): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum / sizeOf(a) / sizeOf(b);
}
