import { cross, dot, radians, type Pixel, type Point } from '../../src/geometry';
import { i420Bytes, yuvPicture } from '../../src/vision/image/picture';
import { lumaAt, TABLE, TURF, type Print } from './painted-field';

export type Rig = {
  /** Where the camera points: a yard, and yards from the middle of the field toward the bottom sideline. */
  readonly at?: readonly [number, number];
  /** From one side of the picture to the other, at that place. */
  readonly spanYards?: number;
  readonly tiltDegrees?: number;
  readonly rollDegrees?: number;
  /** An equidistant lens that sees this much from side to side. */
  readonly fisheyeDegrees?: number;
  /** Paint that is no brighter than the turf. */
  readonly isOrange?: boolean;
};

const [WIDTH, HEIGHT] = [960, 540];
const YARD_MM = 8;

/** The first of the four pixels that share a color. */
const cornerOf = (index: number): number => 2 * (index % (WIDTH / 2)) + 2 * WIDTH * Math.floor(index / (WIDTH / 2));

/** Stands in for numerals: beside every tenth line, a row of blocks that no other has. */
function isNumeral({ x, y }: Point): boolean {
  const yard = 50 + x / YARD_MM;
  const ten = Math.round(yard / 10);
  const block = Math.floor(Math.abs(y) / YARD_MM / 1.5) - 7;
  const pattern = [
    0, 0b1100101, 0b0011010, 0b1001001, 0b0110100, 0b1010011, 0b0101100, 0b0010111, 0b1101000, 0b1000110,
  ];
  const from = 1 + 0.7 * (ten % 3);
  return (
    yard - 10 * ten > from &&
    yard - 10 * ten < from + 1.4 &&
    block >= 0 &&
    block < 7 &&
    ((pattern[ten] >> block) & 1) === 1
  );
}

/** The painted board through a true lens, and the pixel at which each of its points appears. */
export function filmedField(rig: Rig = {}, print: Print = {}) {
  const { at = [50, 0], spanYards = 132, tiltDegrees = 0, rollDegrees = 2, fisheyeDegrees, isOrange } = rig;
  const halfView = radians(fisheyeDegrees ?? 65) / 2;
  const focalPx = WIDTH / 2 / (fisheyeDegrees ? halfView : Math.tan(halfView));
  const reachMm = (spanYards * YARD_MM) / 2 / Math.tan(halfView);
  const ahead = [0, -Math.sin(radians(tiltDegrees)), Math.cos(radians(tiltDegrees))];
  const eye = [(at[0] - 50) * YARD_MM, at[1] * YARD_MM, 0].map((mm, axis) => mm - reachMm * ahead[axis]);
  const level = cross(ahead, [1, 0, 0]);
  const right = [1, 0, 0].map(
    (part, axis) => part * Math.cos(radians(rollDegrees)) + level[axis] * Math.sin(radians(rollDegrees)),
  );
  const down = cross(ahead, right);
  const bent = (u: number, v: number, bend: (radius: number) => number): number =>
    fisheyeDegrees ? bend(Math.hypot(u, v)) / (Math.hypot(u, v) || 1) : 1;

  function pixelOf({ x, y }: Point): Pixel {
    const ray = [x - eye[0], y - eye[1], -eye[2]];
    const [u, v] = [right, down].map((axis) => dot(ray, axis) / dot(ray, ahead));
    const scale = focalPx * bent(u, v, Math.atan);
    return [(WIDTH - 1) / 2 + scale * u, (HEIGHT - 1) / 2 + scale * v];
  }

  function shadeAt(column: number, row: number): number {
    const [u, v] = [(column - (WIDTH - 1) / 2) / focalPx, (row - (HEIGHT - 1) / 2) / focalPx];
    const scale = bent(u, v, Math.tan);
    const [x, y, z] = [0, 1, 2].map((axis) => ahead[axis] + scale * (u * right[axis] + v * down[axis]));
    const point = { x: eye[0] - (eye[2] * x) / z, y: eye[1] - (eye[2] * y) / z };
    return z <= 0 ? TABLE : isNumeral(point) ? 200 : lumaAt(point, print);
  }

  const picture = yuvPicture(new Uint8Array(i420Bytes(WIDTH, HEIGHT)).fill(100), WIDTH, HEIGHT);
  const { data } = picture.luma;
  for (let index = 0; index < WIDTH * HEIGHT; index++)
    data[index] = shadeAt(index % WIDTH, Math.floor(index / WIDTH)) + 0.5;
  for (let index = 0; index < (WIDTH * HEIGHT) / 4; index++) {
    if (data[cornerOf(index)] === TABLE) data[picture.cb.offset + index] = data[picture.cr.offset + index] = 128;
  }
  if (isOrange) {
    for (let index = 0; index < (WIDTH * HEIGHT) / 4; index++) {
      const corner = cornerOf(index);
      const paint = [0, 1, WIDTH, WIDTH + 1].reduce(
        (total, step) => total + Math.max(0, data[corner + step] - TURF),
        0,
      );
      data[picture.cr.offset + index] += paint / 5;
    }
    for (let index = 0; index < WIDTH * HEIGHT; index++) data[index] = Math.min(data[index], TURF);
  }
  /** A tap on a yard line, level with where the camera points. */
  const tapOn = (yard: number) => ({ yard, pixel: pixelOf({ x: (yard - 50) * YARD_MM, y: at[1] * YARD_MM }) });
  return { picture, pixelOf, tapOn, cameraHeightMm: -eye[2] };
}
