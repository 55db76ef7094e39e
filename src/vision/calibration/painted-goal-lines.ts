import { compose, median, yardMm, type Board } from '../../geometry';
import { acrossField } from './field-probes';
import type { PaintPlane } from './paint-plane';
import { findAllPaint, type PaintView } from './probes';
import type { Fit } from './snap-to-lines';

const PROBES = 40;
const REACH_YARDS = 0.8;
/** Players may stand on the rest. */
const LEAST_FOUND_SHARE = 0.4;
/** More than an end zone's color pulls a goal line over. */
const MISPRINT_YARDS = 0.07;

/** How far a goal line is painted from where the even yard lines put it. */
function goalLineOffsetMm(view: PaintView, x: number, widthMm: number): number {
  const offsets = findAllPaint(view, acrossField(x, widthMm, PROBES), REACH_YARDS).map(({ offsetMm }) => offsetMm);
  const offsetMm = median(offsets);
  const agreeing = offsets.filter((other) => Math.abs(other - offsetMm) < 2 * MISPRINT_YARDS * view.yardMm);
  const isSure = agreeing.length >= LEAST_FOUND_SHARE * PROBES;
  return isSure && Math.abs(offsetMm) > MISPRINT_YARDS * view.yardMm ? offsetMm : 0;
}

/**
 * Prints are not always evenly spaced, and the field runs between the goal lines as they are painted.
 * All of it is stretched to suit: stretching the last five yards alone would misjudge the size of every base there.
 */
export function betweenPaintedGoalLines(luma: PaintPlane, fit: Fit, board: Board): Fit {
  const { camera } = fit;
  const view = { luma, camera, yardMm: yardMm(board) };
  const [low, high] = [-0.5, 0.5].map((end) => goalLineOffsetMm(view, end * board.fieldLengthMm, board.fieldWidthMm));
  if (low === 0 && high === 0) return fit;
  const stretch = 1 + (high - low) / board.fieldLengthMm;
  const shiftMm = (low + high) / 2;
  return {
    ...fit,
    misprintMm: Math.sqrt((low ** 2 + low * high + high ** 2) / 3),
    camera: { ...camera, boardToLens: compose(camera.boardToLens, [stretch, 0, shiftMm, 0, 1, 0, 0, 0, 1]) },
    paint: fit.paint.map((found) => ({ ...found, probe: { ...found.probe, x: (found.probe.x - shiftMm) / stretch } })),
  };
}
