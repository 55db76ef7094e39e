import {
  degrees,
  distance,
  inPicture,
  range,
  toBoard,
  toPixel,
  withoutConflicts,
  type BaseShape,
  type Board,
  type Camera,
  type Point,
  type Pose,
} from '../../geometry';
import type { ReadModel } from '../network/model-file';
import { loadNetwork } from '../network/network';
import type { CameraView } from '../pose/pose-reader';
import { planView, type Tile } from './plan-view';

/** Where a base may be. Its heading may be back to front. */
export type Proposal = { readonly pose: Pose; readonly strength: number };

export type Finder = { find(view: CameraView, tile: Tile, base: BaseShape): Proposal[]; dispose(): void };

/** The plan view is scaled so that a base is this long. */
const BASE_LENGTH_PX = 16;
const CELL_PX = 4;
const OUTPUTS = 5;
/** In log odds. The pose model is the better judge, so the finder drops only the very weakest. */
const WEAKEST = -4;
const LARGEST_TILE_PX = 128;
const OVERLAP_PX = 16;
/** A barrel lens's formula folds far places back into the picture. They do not map back to within this. */
const FOLDED_MM = 10;

/** Tiles that cover the field and its end zones. */
export function tilesOver(board: Board, base: BaseShape): Tile[] {
  const strideMm = ((LARGEST_TILE_PX - OVERLAP_PX) * base.lengthMm) / BASE_LENGTH_PX;
  const centers = (spanMm: number): number[] => {
    const count = Math.ceil(spanMm / strideMm);
    return range(0, count - 1).map((index) => ((index + 0.5) / count - 0.5) * spanMm);
  };
  return centers(board.fieldLengthMm + 2 * board.endZoneMm + base.lengthMm).flatMap((x) =>
    centers(board.fieldWidthMm + base.lengthMm).map((y) => ({ center: { x, y }, sidePx: LARGEST_TILE_PX })),
  );
}

function showsPoint(camera: Camera, point: Point): boolean {
  const pixel = toPixel(camera, point);
  return inPicture(camera, pixel) && distance(toBoard(camera, pixel), point) < FOLDED_MM;
}

/** Whether any of a tile is in the picture. */
export function showsTile(shows: (point: Point) => boolean, { center, sidePx }: Tile, base: BaseShape): boolean {
  const offsets = [0, -0.2, 0.2, -0.4, 0.4].map((share) => (share * sidePx * base.lengthMm) / BASE_LENGTH_PX);
  return offsets.some((x) => offsets.some((y) => shows({ x: center.x + x, y: center.y + y })));
}

/** The strongest of each group that lies within `apartMm`. */
export function distinct<Item extends Proposal>(proposals: readonly Item[], apartMm: number): Item[] {
  const strongestFirst = proposals.toSorted((a, b) => b.strength - a.strength);
  return withoutConflicts(strongestFirst, (a, b) => distance(a.pose, b.pose) <= apartMm);
}

function plausibleCells(answer: Float32Array): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < answer.length / OUTPUTS; cell++) if (answer[cell * OUTPUTS] >= WEAKEST) cells.push(cell);
  return cells;
}

function proposalAt(answer: Float32Array, cell: number, { center, sidePx }: Tile, cellMm: number): Proposal {
  const [strength, shiftX, shiftY, cos, sin] = answer.subarray(cell * OUTPUTS);
  // Each block of the answer holds two by two cells.
  const blocks = sidePx / (2 * CELL_PX);
  const column = 2 * ((cell >> 2) % blocks) + (cell & 1);
  const row = 2 * Math.floor((cell >> 2) / blocks) + ((cell >> 1) & 1);
  const x = center.x + (column + 0.5 - blocks + shiftX) * cellMm;
  const y = center.y + (row + 0.5 - blocks + shiftY) * cellMm;
  return { pose: { x, y, heading: degrees(Math.atan2(sin, cos) / 2) }, strength };
}

export async function loadFinder(readModel: ReadModel, name: string): Promise<Finder> {
  const network = await loadNetwork(readModel, name);

  function find(view: CameraView, tile: Tile, base: BaseShape): Proposal[] {
    const shows = (point: Point): boolean => showsPoint(view.camera, point);
    if (!showsTile(shows, tile, base)) return [];
    const values = planView(view, tile, base.lengthMm / BASE_LENGTH_PX, base.heightMm);
    const answer = network.run(values, tile.sidePx, tile.sidePx);
    const cellMm = (CELL_PX * base.lengthMm) / BASE_LENGTH_PX;
    return distinct(
      plausibleCells(answer).map((cell) => proposalAt(answer, cell, tile, cellMm)),
      0.4 * base.widthMm,
    ).filter(({ pose }) => shows(pose));
  }

  return { find, dispose: network.dispose };
}
