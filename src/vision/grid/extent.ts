import { cellAt, cellKey, cellsWithin, centerOf, neighbors, sum, toBoard, toPixel } from '../../geometry';
import { cellWidthPx, isInView, SMALLEST_CELL_PX, type Mat } from './mat';

/** Adds the cells that miniatures and pen marks hid: all in view that the seen cells surround. */
export function filledIn(mat: Mat): Mat {
  const { shape, camera } = mat;
  const seen = new Set(mat.cells.map(cellKey));
  const points = mat.cells
    .filter((cell) => neighbors(shape, cell).some((other) => seen.has(cellKey(other))))
    .map((cell) => centerOf(shape, cell));
  const extents = Array.from({ length: 12 }, (_, hour) => {
    const x = Math.cos((hour * Math.PI) / 6);
    const y = Math.sin((hour * Math.PI) / 6);
    return { x, y, limit: Math.max(...points.map((point) => point.x * x + point.y * y)) };
  });
  // The tightest rectangle is the mat's own. The other bounds give way by a cell, to keep a covered corner.
  const width = (hour: number): number => extents[hour].limit + extents[hour + 6].limit;
  const [square] = [0, 1, 2].sort((a, b) => width(a) * width(a + 3) - width(b) * width(b + 3));
  const bounds = extents.map((bound, hour) => ({ ...bound, limit: bound.limit + (hour % 3 === square ? 0.1 : 1.5) }));
  const reach = Math.max(...mat.cells.flat().map(Math.abs));
  const cells = cellsWithin('square', [0, 0], reach + 1).filter((cell) => {
    const center = centerOf(shape, cell);
    if (bounds.some(({ x, y, limit }) => center.x * x + center.y * y > limit)) return false;
    // A strong lens distortion folds far cells back into the picture.
    const isUnfolded = cellKey(cellAt(shape, toBoard(camera, toPixel(camera, center)))) === cellKey(cell);
    return isInView(camera, center) && isUnfolded && cellWidthPx(camera, center) > SMALLEST_CELL_PX;
  });
  return { ...mat, cells };
}

/** The share of the picture that a mat's cells cover. */
export const coverOf = ({ shape, camera, cells }: Mat): number =>
  sum(cells.map((cell) => cellWidthPx(camera, centerOf(shape, cell)) ** 2)) / (camera.width * camera.height);
