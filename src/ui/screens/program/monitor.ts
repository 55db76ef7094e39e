import type { PictureSize } from '../../../geometry';
import { clearedContext, screenSizeOf, wideCrop } from '../../components/graphics/fit';
import type { OverlayOptions } from '../../components/graphics/options';
import { platesOver } from '../../components/graphics/plates';
import { coveredBy } from '../../components/production/draw-graphics';
import { carrierIn, Operator, SPAN_BASES } from '../../components/production/operator';
import { Painter, type ProgramFrame } from '../../components/production/painter';

/** Without a `size`, the picture is the window's. */
type Look = OverlayOptions & { readonly follows: boolean; readonly size?: PictureSize };

/** After a stall, the camera goes on from where it was. */
const LONGEST_STEP_S = 0.25;

/** Paints the program's frames on a canvas, as the camera operator frames them. */
export function createMonitor(canvas: HTMLCanvasElement, lookNow: () => Look): (take: ProgramFrame) => Promise<void> {
  const painter = new Painter();
  let operator = new Operator();
  let wasReplay = false;
  let paintedAtMs = 0;

  return async (take) => {
    await painter.load(take);
    const { field, isReplay = false } = take;
    const { follows, size = screenSizeOf(canvas), fit, layers, position } = lookNow();
    if (size.width === 0 || size.height === 0) return;
    if (isReplay !== wasReplay) operator = new Operator(isReplay);
    wasReplay = isReplay;
    const elapsedS = Math.min(LONGEST_STEP_S, (performance.now() - paintedAtMs) / 1000);
    paintedAtMs = performance.now();

    if (!follows) operator.pullOut();
    const isLive = isReplay || field?.action?.gainYards !== undefined;
    const subject = follows && isLive ? carrierIn(field, isReplay ? SPAN_BASES.replay : SPAN_BASES.pass) : undefined;
    const wide = wideCrop(painter.size, size, fit);
    const crop = operator.aim(subject, { picture: painter.size, wide, covered: coveredBy(size, position) }, elapsedS);
    const context = clearedContext(canvas, size);
    painter.paint(context, field, { crop, layers, plates: platesOver(canvas) });
  };
}
