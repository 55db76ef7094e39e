import { median } from '../../geometry/statistics';
import { cornerShiftPx, type BoardWatch } from '../../vision/board-watch';
import { goalLineCorners } from '../../vision/calibration/calibrate';
import { gradeSetup } from '../../vision/calibration/grade';
import type { Measurements, Table } from '../referee-types';

export type ReadyTable = Table & { readonly status: 'ready' };

/** A camera that has moved less than this is not worth telling of. */
const NOTICED_PX = 0.5;

/** How the table stands. It is `told`, the last report, until the camera moves or an outline changes. */
export function reportTable(watch: BoardWatch, measurements: Measurements, told: ReadyTable | undefined): ReadyTable {
  const { camera, field, tracker } = watch;
  const cornersPx = told?.camera === camera ? told.goalLineCornersPx : goalLineCorners(camera, field.board);
  const own = tracker.tracks.filter(({ id, shape }) => id && shape !== tracker.usual);
  const isCurrent =
    told &&
    cornerShiftPx(cornersPx, told.goalLineCornersPx) < NOTICED_PX &&
    told.base === tracker.usual &&
    Object.keys(told.shapes).length === own.length &&
    own.every(({ id, shape }) => told.shapes[id] === shape);
  if (isCurrent) return told;
  const sigmas = tracker.tracks.filter(({ hidden }) => !hidden).map(({ sigmaMm }) => sigmaMm);
  const bases = { typed: measurements.base, seen: tracker.seen, ...(sigmas.length > 0 && { sigmaMm: median(sigmas) }) };
  return {
    status: 'ready',
    board: field.board,
    base: tracker.usual,
    shapes: Object.fromEntries(own.map(({ id, shape }) => [id, shape])),
    camera,
    goalLineCornersPx: cornersPx,
    errorMm: field.errorMm,
    zeroMm: 0,
    grade: gradeSetup(field, bases),
  };
}
