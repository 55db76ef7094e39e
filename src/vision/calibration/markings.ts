import { median, range, type Board } from '../../geometry';
import { acrossField } from './field-probes';
import { findAllPaint, probesInView, type PaintView, type FoundPaint } from './probes';

const USUAL_END_ZONE_YARDS = 10;
const ACROSS_SHARE = 0.85;
const FEWEST_FINDS = 8;

/** The nearest edge of paint beyond a goal line that runs across the whole field: lettering does not. */
function endZoneMm(view: PaintView, board: Board, outward: 1 | -1): number | undefined {
  for (const quarterYards of range(20, 64)) {
    const depthMm = (quarterYards / 4) * view.yardMm;
    const line = acrossField(outward * (board.fieldLengthMm / 2 + depthMm), board.fieldWidthMm, 20);
    const probes = probesInView(view.camera, line).map((probe) => ({ ...probe, outward }));
    const found = findAllPaint(view, probes, 0.2);
    if (found.length >= Math.max(FEWEST_FINDS, ACROSS_SHARE * probes.length))
      return depthMm + outward * median(found.map(({ offsetMm }) => offsetMm));
  }
  return undefined;
}

/** The board with its end zones and its lines' width as the picture shows them. */
export function withMarkings(view: PaintView, board: Board, paint: readonly FoundPaint[]): Board {
  const depths = ([-1, 1] as const).flatMap((outward) => endZoneMm(view, board, outward) ?? []);
  const widths = paint.filter(({ probe }) => probe.across === 'x').map(({ widthMm }) => widthMm);
  return {
    ...board,
    endZoneMm: depths.length > 0 ? Math.min(...depths) : USUAL_END_ZONE_YARDS * view.yardMm,
    lineWidthMm: widths.length > 0 ? median(widths) : board.lineWidthMm,
  };
}
