import { pixelDistance, range, withoutConflicts, xOfYard, yardMm, type Board, type Point } from '../../../geometry';
import type { LinesInView } from '../../../vision/calibration/landmark';
import type { Pen, Stroke } from './pen';
import { yardNumber } from './scene';

const every = (step: number, from: number, to: number): number[] =>
  range(0, (to - from) / step).map((index) => from + index * step);

const rectangle = (left: number, right: number, halfWidth: number): Point[] => [
  { x: left, y: -halfWidth },
  { x: right, y: -halfWidth },
  { x: right, y: halfWidth },
  { x: left, y: halfWidth },
];

export function traceYardLine(pen: Pen, board: Board, yard: number): Pen {
  const x = xOfYard(board, yard);
  const y = board.fieldWidthMm / 2;
  return pen.traceLine({ x, y: -y }, { x, y });
}

function strokeLines(pen: Pen, board: Board, stroke: Stroke): void {
  for (const yard of every(5, 0, 100)) traceYardLine(pen, board, yard).stroke(stroke);
  const end = board.fieldLengthMm / 2 + board.endZoneMm;
  const corners = rectangle(-end, end, board.fieldWidthMm / 2);
  corners.forEach((corner, index) => pen.traceLine(corner, corners[(index + 1) % 4]).stroke(stroke));
}

export const drawFittedLines = (pen: Pen, board: Board): void =>
  strokeLines(pen, board, { color: '#ff3df0', width: 1.25 });

/** In pixels of the screen. */
const NUMBER_ROOM = 26;

/** At the end of each line. Where they crowd, those that the field itself numbers come first. */
export function drawLineNumbers(pen: Pen, { lines }: LinesInView): void {
  const numbers = lines
    .flatMap(({ yard, ends }) => (yard === undefined ? [] : { yard, at: ends[1] }))
    .sort((a, b) => (a.yard % 10) - (b.yard % 10));
  for (const { yard, at } of withoutConflicts(numbers, (a, b) => pixelDistance(a.at, b.at) < NUMBER_ROOM * pen.unit))
    pen.tag(String(yardNumber(yard) || 'G'), at, '#ffffff');
}

/** The height of the numbers on a drawn field. */
const NUMBER_YARDS = 3.15;

export function drawTurf(pen: Pen, board: Board): void {
  const { context, view } = pen;
  const half = board.fieldWidthMm / 2;
  const goal = board.fieldLengthMm / 2;
  const chalk = { color: '#ffffff80', width: 1 };
  const yard = yardMm(board);
  context.fillStyle = '#0d3520';
  context.fillRect(-1, -1, view.width + 2, view.height + 2);
  pen.trace(rectangle(-goal - board.endZoneMm, goal + board.endZoneMm, half)).fill('#12305c');
  for (const from of every(5, 0, 95)) {
    pen.trace(rectangle(xOfYard(board, from), xOfYard(board, from + 5), half)).fill(from % 10 ? '#17683a' : '#1a7341');
  }
  strokeLines(pen, board, chalk);
  const hash = board.hashOffsetMm ?? half / 4;
  for (const x of every(1, 1, 99).map((at) => xOfYard(board, at))) {
    for (const y of [-hash - yard, hash]) {
      pen
        .trace([
          { x, y },
          { x, y: y + yard },
        ])
        .stroke({ ...chalk, color: '#ffffff50' });
    }
  }
  const numberPx = pixelDistance(view.pixelOf({ x: 0, y: 0 }), view.pixelOf({ x: NUMBER_YARDS * yard, y: 0 }));
  for (const at of every(10, 10, 90)) {
    for (const y of [-0.72 * half, 0.72 * half]) {
      const text = [...String(yardNumber(at))].join('\u2009');
      pen.write(text, view.pixelOf({ x: xOfYard(board, at), y }), '#ffffff90', numberPx);
    }
  }
}
