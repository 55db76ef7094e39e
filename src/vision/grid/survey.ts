import {
  cellAt,
  cellKey,
  cellsNear,
  median,
  neighbors,
  toBoard,
  type Cell,
  type Pixel,
  type Point,
} from '../../geometry';
import type { OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { appearanceOf, markedHeading, teamsOf, type Appearance } from './appearance';
import { BASE_HEIGHT, findBases } from './find-bases';
import { sample } from './image';
import { BORDER_SLACK, pixelOnMat, type Mat } from './mat';
import { overheadOf, PX_PER_CELL } from './overhead';

export type Miniature = {
  /** The center of the base, in the picture and on the grid. */
  readonly pixel: Pixel;
  readonly point: Point;
  /** The cell that holds the center, then any other whose border is too near to call. */
  readonly cells: readonly Cell[];
  readonly team: number;
  /** Its base is about two cells wide. */
  readonly large: boolean;
  /** Where a dot on its base points, in degrees from the grid's +x toward +y. */
  readonly heading?: number;
  readonly appearance: Appearance;
};

// Of a 28 mm miniature, in cell widths.
const CHEST_HEIGHT = 0.85;

/** Every miniature standing on the mat, from the picture's left to its right. */
export function findMiniatures(cv: OpenCv, picture: Picture, mat: Mat): Miniature[] {
  const overhead = overheadOf(cv, picture, mat);
  const { origin } = overhead;
  const onGrid = ({ x, y }: Point): Point => ({ x: origin.x + x / PX_PER_CELL, y: origin.y + y / PX_PER_CELL });
  const printed = new Set(mat.cells.map(cellKey));
  const reachable = new Set(mat.cells.flatMap((cell) => neighbors(mat.shape, cell)).map(cellKey));
  const discs = findBases(cv, overhead, {
    regionAt(spot) {
      const key = cellKey(cellAt(mat.shape, onGrid(spot)));
      return printed.has(key) ? 'grid' : reachable.has(key) ? 'fringe' : 'off';
    },
    leanAt(spot) {
      const { x, y } = onGrid(spot);
      const { eye } = mat.camera;
      return { x: (x - eye.x) / eye.heightMm, y: (y - eye.y) / eye.heightMm };
    },
  });
  const usualLight = median(discs.map(({ x, y }) => sample(overhead.background[0], x, y)));
  const found = discs
    .map((disc) => {
      const pixel = pixelOnMat(mat, onGrid(disc));
      const point = toBoard(mat.camera, pixel, BASE_HEIGHT);
      const leaning = toBoard(mat.camera, pixelOnMat(mat, point, CHEST_HEIGHT));
      const chest = { x: (leaning.x - origin.x) * PX_PER_CELL, y: (leaning.y - origin.y) * PX_PER_CELL };
      return {
        pixel,
        point,
        cells: cellsNear(mat.shape, point, BORDER_SLACK),
        large: disc.radius > 0.7 * PX_PER_CELL,
        heading: markedHeading(overhead, disc),
        appearance: appearanceOf(overhead, disc, chest, usualLight),
      };
    })
    .sort((a, b) => a.pixel[0] - b.pixel[0]);
  const teams = teamsOf(found.map(({ appearance }) => appearance));
  return found.map((miniature, i) => ({ ...miniature, team: teams[i] }));
}
