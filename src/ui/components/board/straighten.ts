import {
  compose,
  homographyBetween,
  inPicture,
  invert,
  middleOfView,
  range,
  transform,
  type Homography,
  type PictureSize,
  type Pixel,
  type Point,
} from '../../../geometry';
import { boardViewOf } from './draw-scene';
import { boundsOf, cornersOf, type Bounds, type Shot } from './shot';
import type { DrawnField } from './scene';
import type { View } from './view';

/** The field from straight above, level and square, in millimeters. It lies the way up that is nearest the picture's. */
export type Plan = {
  /** The camera's picture, or the diagram. */
  readonly source: View;
  readonly fromSource: Homography;
  /** As much of the field and its edge as the source shows. */
  readonly extent: Bounds;
  placeOf(point: Point, heightMm?: number): Point;
};

const GRID_STEPS = 32;
/** In base lengths: room for a player who steps out. */
const EDGE = 1;

const pointOf = ([x, y]: Pixel): Point => ({ x, y });

/** Points all over the field that are in the picture. */
function pointsSeen(source: View, { board, base }: DrawnField): Point[] {
  const length = board.fieldLengthMm + 2 * (board.endZoneMm + EDGE * base.lengthMm);
  const width = board.fieldWidthMm + 2 * EDGE * base.lengthMm;
  const shares = range(0, GRID_STEPS).map((step) => step / GRID_STEPS - 0.5);
  const grid = shares.flatMap((along) => shares.map((across) => ({ x: along * length, y: across * width })));
  const seen = grid.filter((point) => inPicture(source, source.pixelOf(point)));
  return seen.length > GRID_STEPS ? seen : grid;
}

/** Turns the board by the whole number of quarter turns that brings it nearest to how it lies in the picture. */
function quarterTurnAt(source: View, { x, y }: Point): (point: Point) => Point {
  const [from, to] = [x, x + 1].map((along) => source.pixelOf({ x: along, y }));
  const angle = (Math.round(Math.atan2(to[1] - from[1], to[0] - from[0]) / (Math.PI / 2)) * Math.PI) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map(Math.round);
  return (point) => ({ x: cos * point.x - sin * point.y, y: sin * point.x + cos * point.y });
}

/** In base lengths, from the middle of the view to the corners of the square that is made true. */
const TRUE_SQUARE = 4;

/** One homography, so that the browser can draw it. What a wide lens bends stays bent, and the marks bend with it. */
export function planOf(field: DrawnField): Plan {
  const source = boardViewOf(field);
  const seen = pointsSeen(source, field);
  const middle = field.camera ? middleOfView(field.camera) : { x: 0, y: 0 };
  const square = cornersOf(boundsOf([middle], TRUE_SQUARE * field.base.lengthMm));
  const inSource = (point: Point, heightMm?: number): Point => pointOf(source.pixelOf(point, heightMm));
  const found = homographyBetween(
    square.map((corner) => inSource(corner)),
    square.map(quarterTurnAt(source, middle)),
  );
  // A browser draws only where the weight is positive, and a tripod's picture may have its corner above the horizon.
  const { x, y } = inSource(middle);
  const fromSource = found.map((value) => value / (found[6] * x + found[7] * y + found[8]));
  const placeOf = (point: Point, heightMm?: number): Point => transform(fromSource, inSource(point, heightMm));
  return { source, fromSource, placeOf, extent: boundsOf(seen.map((point) => placeOf(point))) };
}

/** A plan as a shot shows it, in the pixels of a frame. */
export type FramedView = View & {
  readonly fromSource: Homography;
  sourcePixelAt(pixel: Pixel): Pixel;
};

export function framedView(plan: Plan, { x, y, scale }: Shot, { width, height }: PictureSize): FramedView {
  const toFrame = [scale, 0, width / 2 - scale * x, 0, scale, height / 2 - scale * y, 0, 0, 1];
  const fromSource = compose(toFrame, plan.fromSource);
  const toSource = invert(fromSource);
  const through = (mapping: Homography, pixel: Pixel): Pixel => {
    const point = transform(mapping, pointOf(pixel));
    return [point.x, point.y];
  };
  return {
    width,
    height,
    fromSource,
    sourcePixelAt: (pixel) => through(toSource, pixel),
    pixelOf: (point, heightMm) => through(fromSource, plan.source.pixelOf(point, heightMm)),
    pointAt: (pixel, heightMm) => plan.source.pointAt(through(toSource, pixel), heightMm),
  };
}

const shifted = (by: number): Homography => [1, 0, by, 0, 1, by, 0, 0, 1];

/** Lays an element of the source's size on the frame. CSS counts from a pixel's corner, and a view from its center. */
export function cssTransformOf({ fromSource }: FramedView): string {
  const [a, b, c, d, e, f, g, h, i] = compose(shifted(0.5), compose(fromSource, shifted(-0.5)));
  return `matrix3d(${[a, d, 0, g, b, e, 0, h, 0, 0, 1, 0, c, f, 0, i].join()})`;
}
