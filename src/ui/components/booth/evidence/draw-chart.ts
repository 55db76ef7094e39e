import { errorOf, type Gap, type GapAt } from '../../../../engine/review/gaps';
import { clamp, type Box } from '../../../../geometry';
import { setLettering, type Context } from '../../board/pen';

type Span = { readonly fromS: number; readonly toS: number };

export type Chart = Span & {
  readonly series: readonly GapAt[];
  readonly allowanceMm: number;
  /** The snap, and the frame on show. */
  readonly zeroS: number;
  readonly time: number;
};

export const BY_HAND_COLOR = '#ffab5e';

const MARGIN = { left: 50, right: 10, top: 8, bottom: 20 };
const LEAST_MM = -0.8;
const MOST_MM = 40;
const GRID_MM = [0, 1, 5, 20];

// Even near zero, where the call is made, and squeezed further out, so that the whole approach fits.
const squeezed = (mm: number): number => Math.asinh(clamp(mm, LEAST_MM, MOST_MM) / 0.6);

export const timeAcross = (box: Box, { fromS, toS }: Span, x: number): number =>
  fromS + ((toS - fromS) * (x - box.x - MARGIN.left)) / (box.width - MARGIN.left - MARGIN.right);

type ChartPoint = { readonly time: number; readonly gap: Gap };

/** The curve breaks wherever one of the pair was not seen. */
function unbrokenRuns(series: readonly GapAt[]): ChartPoint[][] {
  const runs: ChartPoint[][] = [[]];
  for (const { time, gap } of series) {
    if (gap) runs.at(-1)!.push({ time, gap });
    else runs.push([]);
  }
  return runs;
}

export function drawChart(context: Context, box: Box, { series, fromS, toS, zeroS, time, allowanceMm }: Chart): void {
  const left = box.x + MARGIN.left;
  const right = box.x + box.width - MARGIN.right;
  const top = box.y + MARGIN.top;
  const bottom = box.y + box.height - MARGIN.bottom;
  const xOf = (at: number): number => left + ((right - left) * (at - fromS)) / (toS - fromS || 1);
  const yOf = (mm: number): number =>
    bottom - ((bottom - top) * (squeezed(mm) - squeezed(LEAST_MM))) / (squeezed(MOST_MM) - squeezed(LEAST_MM));
  const fill = (color: string, ...rectangle: [number, number, number, number]): void => {
    context.fillStyle = color;
    context.fillRect(...rectangle);
  };
  const write = (text: string, x: number, y: number, textAlign: CanvasTextAlign, fillStyle = '#a9b8d0'): void => {
    setLettering(context, 600, 14, textAlign, fillStyle);
    context.fillText(text, x, y);
  };

  fill('#ff808030', left, yOf(allowanceMm), right - left, bottom - yOf(allowanceMm));
  for (const mm of GRID_MM) {
    fill('#2f4366', left, yOf(mm), right - left, 1);
    write(`${mm} mm`, left - 6, yOf(mm), 'right');
  }
  fill('#ff8080', left, yOf(allowanceMm), right - left, 1);
  const allowance = allowanceMm > 0 ? `Contact allowance: ${allowanceMm.toFixed(2)} mm` : 'On or over the line';
  write(allowance, left + 6, (yOf(0) + bottom) / 2 + 1, 'left', '#ffb3b3');
  const stepS = [0.5, 1, 2, 5].find((step) => xOf(fromS + step) - left > 50) ?? 20;
  for (let at = 0; zeroS + at <= toS; at += stepS)
    write(at ? `${at} s` : 'Snap', xOf(zeroS + at), bottom + 11, 'center');

  const isByHand = series.some(({ gap }) => gap?.cameraMm !== undefined);
  for (const run of unbrokenRuns(series)) {
    const trace = (points: readonly ChartPoint[], errors: number): void =>
      points.forEach(({ time: at, gap }) =>
        context.lineTo(xOf(at), yOf((gap.cameraMm ?? gap.value) + errors * errorOf(gap))),
      );
    context.beginPath();
    trace(run, 1);
    trace(run.toReversed(), -1);
    context.fillStyle = '#6cb8ff60';
    context.fill();
    context.beginPath();
    trace(run, 0);
    Object.assign(context, { strokeStyle: '#f4f7fb', lineWidth: 1.5, lineJoin: 'round' });
    context.stroke();
    if (!isByHand) continue;
    context.save();
    context.beginPath();
    for (const { time: at, gap } of run) context.lineTo(xOf(at), yOf(gap.value));
    context.setLineDash([5, 4]);
    context.strokeStyle = BY_HAND_COLOR;
    context.stroke();
    context.restore();
  }
  if (isByHand) write('Dashed: outline moved by hand', right - 4, top + 8, 'right', BY_HAND_COLOR);
  fill('#ffd23f', xOf(time) - 1, top, 2, bottom - top);
}
