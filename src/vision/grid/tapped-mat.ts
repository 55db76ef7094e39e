import {
  cellKey,
  cellsWithin,
  centerOf,
  cheapest,
  cornerTurns,
  distance,
  homographyBetween,
  mean,
  range,
  toBoard,
  toLens,
  type Cell,
  type GridShape,
  type PictureSize,
  type Pixel,
  type Point,
} from '../../geometry';
import type { OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { filledIn } from './extent';
import { latticeCamera, refitted } from './find-mat';
import { marksOf, type Marks } from './marks';
import { cellWidthPx, matCamera, MOST_STEPS, UNIT_SQUARE, viewOf, type Mat, type Steps, type Taps } from './mat';
import type { NoGrid } from './no-grid';
import { likeness, TILE, tileAt } from './tile';

/** How far a finger may miss, in cell widths. */
const MOST_TAP_MISS = 0.3;
/** How far from regular the cells may seem: for a count worth trying, and for one that a person gave. */
const LIKELY_SKEW = 0.15;
const MOST_SKEW = 0.35;
const COUNTS_TRIED = 8;
const CELLS_COMPARED = 20;
const LEAST_TURN_PX2 = 1000;
/** With nothing but taps to go by, the mat is taken to reach this many cells from the block's middle. */
const UNSEEN_REACH = 30;

/** The tapped block as a mat, and the grid's points under the taps. The first tap is at or beside cell (0, 0). */
type Block = { readonly mat: Mat; readonly points: readonly Point[]; readonly steps: Steps; readonly skew: number };

function blockOf(size: PictureSize, shape: GridShape, { pixels, onMiddles }: Taps, steps: Steps): Block {
  const inLens = pixels.map((pixel) => toLens({ ...size, k1: 0, k2: 0 }, pixel));
  const down = Math.sign(cornerTurns(pixels)[0]);
  const inset = onMiddles ? 0 : 0.5;
  // A block of hexes is a diamond, whose first corner is either sharp or blunt.
  const blocks = (shape === 'hex' ? [0, -down] : [0]).map((slant): Block => {
    const cellOf = (along: number, across: number): Cell => [along + slant * across, down * across];
    const points = UNIT_SQUARE.map(({ x, y }) => centerOf(shape, cellOf(x * steps[0] - inset, y * steps[1] - inset)));
    const camera = matCamera(size, homographyBetween(points, inLens));
    const cells = range(0, steps[1] - 2 * inset).flatMap((row) =>
      range(0, steps[0] - 2 * inset).map((column) => cellOf(column, row)),
    );
    const mat: Mat = { shape, ink: 'dark', camera, cells, steps };
    return { mat, points, steps, skew: viewOf(camera.boardToLens).skew };
  });
  return cheapest(blocks, ({ skew }) => skew) ?? blocks[0];
}

/** The printed grid, if it has cells just where the block has them. */
function traced(marks: Marks, { mat, points, steps }: Block, { pixels }: Taps): Mat | undefined {
  const found = refitted(marks, mat);
  if (!found || pixels.some((pixel, at) => distance(toBoard(found.camera, pixel), points[at]) > MOST_TAP_MISS))
    return undefined;
  const cells = new Map([...found.cells, ...mat.cells].map((cell) => [cellKey(cell), cell]));
  return filledIn({ ...found, steps, cells: [...cells.values()] });
}

/** How like their diagonal neighbors some of a block's cells are. Side by side, one long line would make them alike. */
function repetition(marks: Marks, { mat }: Block): number {
  const camera = latticeCamera(mat);
  const GOLDEN = 0.618;
  // Small cells have few pixels, and so are alike by chance more often.
  return (
    Math.min(1, cellWidthPx(camera) / marks.shrinks[0] / TILE) *
    mean(
      range(1, CELLS_COMPARED).map((i) => {
        const [column, row] = mat.cells[Math.floor(((i * GOLDEN) % 1) * mat.cells.length)];
        const [own, next] = [0, 1].map((step) => tileAt(marks, camera, [column + step, row + step]));
        return own && next ? likeness(own, next) : 0;
      }),
    )
  );
}

function counted(kinds: readonly Marks[], size: PictureSize, shape: GridShape, taps: Taps): Mat | undefined {
  const counts = range(2, MOST_STEPS);
  const blocks = counts
    .flatMap((along) => counts.map((across) => blockOf(size, shape, taps, [along, across])))
    .filter(({ skew }) => skew < LIKELY_SKEW);
  for (const marks of kinds) {
    const ranked = blocks
      .map((block) => ({ block, score: repetition(marks, block) }))
      .sort((a, b) => b.score - a.score);
    for (const { block } of ranked.slice(0, COUNTS_TRIED)) {
      const mat = traced(marks, block, taps);
      if (mat) return mat;
    }
  }
  return undefined;
}

const goRound = (pixels: readonly Pixel[]): boolean =>
  cornerTurns(pixels).every((turn, _, [first]) => turn * Math.sign(first) > LEAST_TURN_PX2);

/**
 * The grid through four taps. The printed marks count its cells and refine it, where they can be followed. Where they
 * cannot, the taps and a person's count stand alone.
 */
export function matFromTaps(cv: OpenCv, picture: Picture, shape: GridShape, taps: Taps): Mat | NoGrid {
  if (!goRound(taps.pixels)) return { cause: 'crossed-taps' };
  const size = { width: picture.width, height: picture.height };
  const kinds = marksOf(cv, picture);
  if (!taps.steps) return counted(kinds, size, shape, taps) ?? { cause: 'uncounted' };
  const block = blockOf(size, shape, taps, taps.steps);
  for (const marks of kinds) {
    const mat = traced(marks, block, taps);
    if (mat) return mat;
  }
  if (block.skew > MOST_SKEW) return { cause: 'miscounted' };
  const middle = block.mat.cells[Math.floor(block.mat.cells.length / 2)];
  const cells = [...cellsWithin('square', middle, UNSEEN_REACH), ...block.mat.cells];
  return filledIn({ ...block.mat, tappedOnly: true, cells });
}
