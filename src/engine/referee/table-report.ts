import { median, roundTo, type BaseShape } from '../../geometry';
import { cornerShiftPx, type BoardWatch } from '../../vision/board-watch';
import { goalLineCorners } from '../../vision/calibration/calibrate';
import { gradeSetup } from '../../vision/calibration/grade';
import { namedLines } from '../../vision/calibration/name-lines';
import { shapeOf, sizeOf } from '../../vision/pose/reading';
import type { Measurements } from '../record/types';
import type { Table } from './types';

export type ReadyTable = Table & { readonly status: 'ready' };

/** A camera that has moved less than this, or an outline that has changed less, is not reported. */
const NOTICED_PX = 0.5;
const NOTICED_MM = 0.06;

const hundredths = (mm: number): number => roundTo(mm, 2);
const rounded = (shape: BaseShape): BaseShape => shapeOf(sizeOf(shape).map(hundredths), hundredths(shape.heightMm));

function isAlike(a: BaseShape, b: BaseShape): boolean {
  const other = sizeOf(b);
  return sizeOf(a).every((mm, at) => Math.abs(mm - other[at]) < NOTICED_MM);
}

/** The table's calibration. It returns the last report, `told`, until the camera moves or an outline changes. */
export function reportTable(watch: BoardWatch, measurements: Measurements, told: ReadyTable | undefined): ReadyTable {
  const { camera, field, tracker, outlines } = watch;
  const { base, typed, usual } = outlines;
  const cornersPx = told?.camera === camera ? told.goalLineCornersPx : goalLineCorners(camera, field.board);
  const players = tracker.tracks.filter(({ id }) => id);
  const shapes = players.map((track) => ({ id: track.id, shape: outlines.outlineOf(track) }));
  const isCurrent =
    told &&
    cornerShiftPx(cornersPx, told.goalLineCornersPx) < NOTICED_PX &&
    isAlike(told.base, base) &&
    shapes.every(({ id, shape }) => isAlike(told.shapes[id] ?? told.base, shape));
  if (isCurrent) return told;
  const sigmas = players.filter(({ hidden }) => !hidden).map((track) => outlines.sigmaOf(track));
  const evidence = {
    typed: measurements.base,
    measured: measurements,
    gapZero: measurements.gapZero,
    ...(sigmas.length > 0 && { seen: typed ?? usual, sigmaMm: median(sigmas) }),
  };
  return {
    status: 'ready',
    board: field.board,
    base: typed ?? rounded(base),
    shapes: Object.fromEntries(shapes.flatMap(({ id, shape }) => (isAlike(shape, base) ? [] : [[id, rounded(shape)]]))),
    camera,
    goalLineCornersPx: cornersPx,
    errorMm: field.errorMm,
    isOnLines: field.paint.length > 0,
    zeroMm: hundredths(outlines.zeroMm),
    grade: gradeSetup(field, evidence),
    ...(!measurements.board && !measurements.base && { scaleIsGuessed: true }),
    ...(field.inView && { inView: namedLines(camera, field.board, field.stepYards) }),
  };
}
