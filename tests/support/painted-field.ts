import { yardMm, type Board } from '../../src/geometry/board';
import type { Pixel, Point } from '../../src/geometry/point';
import { i420Bytes, yuvPicture, type Picture } from '../../src/vision/image/picture';

export const PAINTED_BOARD: Board = { fieldLengthMm: 800, fieldWidthMm: 400, endZoneMm: 80, lineWidthMm: 2.4 };
export const PAINTED_EYE_MM = 800;

export type Print = {
  readonly ticks?: boolean;
  readonly endZoneYards?: number;
  readonly endZoneLuma?: number;
  /** How much nearer to midfield both goal lines are than the yard lines would have them. */
  readonly squeezeYards?: number;
  /** Yard lines in a color as dark as the turf. */
  readonly unseenYards?: readonly number[];
  /** With 10, the 5s have only ticks. */
  readonly lineYards?: 5 | 10;
  readonly dipMm?: number;
  /** How far the camera has moved toward +x. */
  readonly shiftYards?: number;
};

const WIDTH = 960;
const HEIGHT = 480;
const PX_A_MM = 0.92;
const TURN = 0.026;
export const TURF = 100;
const PAINT = 210;
export const TABLE = 60;
const YARD_MM = yardMm(PAINTED_BOARD);

const depthAt = ({ x, y }: Point, { dipMm = 0 }: Print): number => dipMm * (1 - (x / 520) ** 2) * (1 - (y / 240) ** 2);

/** Where a point of the painted board appears, `heightMm` above its surface. */
export function paintedPixel(point: Point, print: Print = {}, heightMm = 0): Pixel {
  const scale = (PX_A_MM * PAINTED_EYE_MM) / (PAINTED_EYE_MM + depthAt(point, print) - heightMm);
  const x = (point.x - (print.shiftYards ?? 0) * YARD_MM) * scale;
  const y = point.y * scale;
  return [
    (WIDTH - 1) / 2 + x * Math.cos(TURN) - y * Math.sin(TURN),
    (HEIGHT - 1) / 2 + x * Math.sin(TURN) + y * Math.cos(TURN),
  ];
}

/** How much of a pixel, `offMm` from a line's middle, the line covers. */
const coverage = (offMm: number, widthMm: number): number =>
  Math.max(0, Math.min(1, 0.5 + (widthMm / 2 - Math.abs(offMm)) / 2));

export function lumaAt({ x, y }: Point, print: Print): number {
  const {
    ticks = true,
    endZoneYards = 10,
    endZoneLuma = TURF,
    squeezeYards = 0,
    unseenYards = [],
    lineYards = 5,
  } = print;
  const { lineWidthMm, fieldWidthMm } = PAINTED_BOARD;
  const yards = Math.abs(x) / YARD_MM;
  const pastGoalMm = (yards - 50 + squeezeYards) * YARD_MM;
  const outMm = Math.max(Math.abs(y) - fieldWidthMm / 2, pastGoalMm - endZoneYards * YARD_MM + lineWidthMm / 2);
  const nearest = Math.round(yards);
  const isTickRow = ticks && [40, 193].some((row) => Math.abs(Math.abs(y) - row) < 4);
  const isMarked = nearest < 50 && (nearest % lineYards === 0 ? !unseenYards.includes(50 - nearest) : isTickRow);
  const mark =
    isMarked && outMm < 0 ? coverage((yards - nearest) * YARD_MM, nearest % lineYards === 0 ? lineWidthMm : 1.6) : 0;
  const paint = Math.max(
    mark,
    outMm < 0 ? coverage(pastGoalMm, lineWidthMm) : 0,
    coverage(outMm - lineWidthMm / 2, lineWidthMm),
  );
  const ground = outMm > 12 ? TABLE : pastGoalMm > 0 && outMm < 0 ? endZoneLuma : TURF;
  // Light adds, and code values go as its root.
  return 16 + Math.sqrt((1 - paint) * (ground - 16) ** 2 + paint * (PAINT - 16) ** 2);
}

/** An empty green board from straight above, small enough to calibrate quickly. */
export function paintedField(print: Print = {}): Picture {
  const data = new Uint8Array(i420Bytes(WIDTH, HEIGHT)).fill(100);
  const shiftMm = (print.shiftYards ?? 0) * YARD_MM;
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part(TURN) / PX_A_MM);
  for (let row = 0; row < HEIGHT; row++) {
    for (let column = 0; column < WIDTH; column++) {
      const right = column - (WIDTH - 1) / 2;
      const down = row - (HEIGHT - 1) / 2;
      const flat = { x: right * cos + down * sin, y: down * cos - right * sin };
      const further = 1 + depthAt({ x: flat.x + shiftMm, y: flat.y }, print) / PAINTED_EYE_MM;
      data[row * WIDTH + column] = lumaAt({ x: flat.x * further + shiftMm, y: flat.y * further }, print) + 0.5;
    }
  }
  return yuvPicture(data, WIDTH, HEIGHT);
}

/** The same memory, between two columns. */
export function cropped({ luma, cb, cr, height }: Picture, left: number, right: number): Picture {
  const from = 2 * Math.round(left / 2);
  const width = 2 * Math.round(right / 2) - from;
  const [blue, red] = [cb, cr].map((plane) => ({
    ...plane,
    offset: plane.offset + (from / 2) * plane.stepX,
    width: width / 2,
  }));
  return { width, height, luma: { ...luma, offset: luma.offset + from * luma.stepX, width }, cb: blue, cr: red };
}

/** A copy of a packed picture with each pixel's luma changed. */
export function relit({ luma, width, height }: Picture, change: (luma: number, pixel: Pixel) => number): Picture {
  const data = luma.data.slice();
  for (let at = 0; at < width * height; at++) data[at] = change(data[at], [at % width, Math.floor(at / width)]) + 0.5;
  return yuvPicture(data, width, height);
}
