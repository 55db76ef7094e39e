import { addCells, cellKey, cellsWithin, quantile, toPixel, type Camera, type Cell } from '../../geometry';
import { fitCamera, missPx, type Correspondence } from './fit-mat';
import { peakOffset } from './image';
import type { Marks } from './marks';
import { cellWidthPx } from './mat';
import { meanTile, sizeOf, TILE, tileAt, type Tile } from './tile';

/** A pattern that repeats at every whole step of the camera's board: where it was seen, and its mean look. */
export type Lattice = { readonly camera: Camera; readonly cells: readonly Cell[]; readonly tile: Tile };

type Match = Correspondence & { readonly cell: Cell };

/** How many samples a cell is looked for, each way from where the camera expects it. */
const SEARCH = 5;
const SPAN = 2 * SEARCH + 1;
const SIDE = TILE + 2 * SEARCH;
/** Plain texture reaches about 0.2 somewhere in the search. */
const LEAST_LIKENESS = 0.21;
/** In cell widths. It leaves room for a crease. */
const MOST_MISS = 0.07;
const FEWEST_TO_GO_ON = 5;
const MOST_ROUNDS = 30;
/** Until there are this many, the camera and the mean tile are rough, so every cell is looked at again in each round. */
const SETTLED_CELLS = 50;
const AMPLE_CELLS = 150;

/** The boldest quarter of a tile, as places in a searched window and weights of unit size. */
type Template = { readonly places: Int32Array; readonly weights: Float32Array };

function templateOf(tile: Tile): Template {
  const least = quantile(tile.map(Math.abs), 0.75);
  const bold = Int32Array.from(tile.keys()).filter((at) => Math.abs(tile[at]) > least);
  const weights = Float32Array.from(bold, (at) => tile[at]);
  const size = sizeOf(weights);
  return {
    places: bold.map((at) => Math.floor(at / TILE) * SIDE + (at % TILE)),
    weights: weights.map((weight) => weight / size),
  };
}

/** Where a cell really is, if it looks like the template somewhere near where the camera expects it. */
function matchCell(marks: Marks, camera: Camera, { places, weights }: Template, cell: Cell): Match | undefined {
  const window = tileAt(marks, camera, cell, SEARCH);
  if (!window) return undefined;
  const scores = new Float32Array(SPAN * SPAN);
  let best = 0;
  for (let shift = 0; shift < scores.length; shift++) {
    const from = Math.floor(shift / SPAN) * SIDE + (shift % SPAN);
    let sum = 0;
    for (let i = 0; i < places.length; i++) sum += weights[i] * window[from + places[i]];
    scores[shift] = sum;
    if (sum > scores[best]) best = shift;
  }
  const across = best % SPAN;
  const down = Math.floor(best / SPAN);
  const isAtEdge = Math.min(across, down) === 0 || Math.max(across, down) === SPAN - 1;
  if (isAtEdge || scores[best] < (LEAST_LIKENESS * sizeOf(window) * TILE) / SIDE) return undefined;
  const moved = (place: number, step: number): number =>
    (place - SEARCH + peakOffset(scores[best - step], scores[best], scores[best + step])) / TILE;
  const [x, y] = cell;
  return { cell, point: { x, y }, pixel: toPixel(camera, { x: x + moved(across, 1), y: y + moved(down, SPAN) }) };
}

const BLOCK = cellsWithin('square', [0, 0], 1);

function grown(cells: readonly Cell[], steps: number): readonly Cell[] {
  if (steps === 0) return cells;
  const all = cells.flatMap((cell) => BLOCK.map((step) => addCells(cell, step)));
  return grown([...new Map(all.map((cell) => [cellKey(cell), cell])).values()], steps - 1);
}

/** Chance matches are scattered, so a cell counts only with two others beside it. */
function inCompany(cells: readonly Cell[]): Cell[] {
  const keys = new Set(cells.map(cellKey));
  return cells.filter((cell) => BLOCK.filter((step) => keys.has(cellKey(addCells(cell, step)))).length >= 3);
}

const meanOver = (marks: Marks, camera: Camera, cells: readonly Cell[]): Tile =>
  meanTile(cells.map((cell) => tileAt(marks, camera, cell)).filter((tile) => tile !== undefined));

/**
 * Follows a repeating pattern outward from some cells, refitting the camera as it goes. The pattern is learned as the
 * mean of the cells seen so far, so it may be lines, crosses or flagstones, and no one cell need show all of it.
 */
export function traceLattice(marks: Marks, start: Camera, first: readonly Cell[] = BLOCK): Lattice | undefined {
  let camera = start;
  let cells = first;
  let template = templateOf(meanOver(marks, camera, cells));
  let learnedFrom = 0;
  let most = 0;
  let stalls = 0;
  const matches = new Map<string, Match>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = cells.length;
    // The more cells fix the camera, the farther ahead it can look, to get past miniatures or a printed emblem.
    const ahead = round === 0 ? 0 : before < 16 ? 1 : before < SETTLED_CELLS ? 2 : 3;
    const isRough = round < 2 || before < SETTLED_CELLS || stalls > 0;
    const known = new Set(isRough ? [] : cells.map(cellKey));
    if (isRough) matches.clear();
    for (const cell of grown(cells, ahead)) {
      const match = known.has(cellKey(cell)) ? undefined : matchCell(marks, camera, template, cell);
      if (match) matches.set(cellKey(cell), match);
    }
    if (matches.size < FEWEST_TO_GO_ON) return undefined;
    const fitted = fitCamera(camera, [...matches.values()]);
    const fitting = [...matches.values()].filter(
      (match) => missPx(fitted, match) < MOST_MISS * cellWidthPx(fitted, match.point),
    );
    camera = fitted;
    cells = inCompany(fitting.map(({ cell }) => cell));
    if (cells.length < FEWEST_TO_GO_ON) return undefined;
    // A crease or a pen stroke may have bent the camera, so a stalled search looks at everything once more.
    stalls = round > 2 && cells.length <= 1.02 * most ? stalls + 1 : 0;
    most = Math.max(most, cells.length);
    if (stalls > (cells.length < AMPLE_CELLS ? 1 : 0)) break;
    if (isRough || cells.length > 2 * learnedFrom) {
      template = templateOf(meanOver(marks, camera, cells));
      learnedFrom = cells.length;
    }
  }
  return { camera, cells, tile: meanOver(marks, camera, cells) };
}
