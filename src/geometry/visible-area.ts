import { isOnField, type Board } from './board';
import { toBoard, type Camera } from './camera';
import { distance, roundTo, type Pixel, type Point } from './point';
import { range } from './statistics';

/** The part of the board's plane that a picture shows, as a polygon. */
export type VisibleArea = readonly Point[];

/** Where the edge of the picture runs across the field, so that players can come and go. */
export type PictureEdge = {
  /** Each unbroken stretch of it, as points a few millimeters apart. */
  readonly stretches: readonly (readonly Point[])[];
  /** How far inside the picture a point is from the nearest stretch: negative outside it, and infinite with none. */
  depthOf(point: Point): number;
};

/** A lens bends each side of the picture, so it is followed in this many parts. */
const PARTS_OF_SIDE = 4;
const STEPS_TO_BORDER = 16;
const SPACING_MM = 4;
/** A narrower strip of field outside the picture hides nobody. */
const SLIVER_MM = 10;

const around = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.map((item, index) => [item, items[(index + 1) % items.length]]);

/** From the first point up to the second, which is left out. */
const pointsBetween = (from: Point, to: Point, count: number): Point[] =>
  range(0, count - 1).map((step) => ({
    x: from.x + ((to.x - from.x) * step) / count,
    y: from.y + ((to.y - from.y) * step) / count,
  }));

function isInside(area: VisibleArea, { x, y }: Point): boolean {
  const crosses = ([a, b]: [Point, Point]): boolean =>
    a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  return around(area).filter(crosses).length % 2 === 1;
}

function stretchesOf(area: VisibleArea, board: Board): Point[][] {
  // No field is so large that a longer side matters, and a file may hold any numbers.
  const mostPoints = board.fieldLengthMm;
  const border = around(area).flatMap(([from, to]) =>
    pointsBetween(from, to, Math.min(mostPoints, Math.ceil(distance(from, to) / SPACING_MM))),
  );
  const cutsField = (point: Point): boolean => isOnField(board, point, -SLIVER_MM);
  const start = Math.max(
    0,
    border.findIndex((point) => !cutsField(point)),
  );
  const stretches: Point[][] = [[]];
  for (const point of [...border.slice(start), ...border.slice(0, start)]) {
    if (cutsField(point)) stretches[stretches.length - 1].push(point);
    else if (stretches[stretches.length - 1].length > 0) stretches.push([]);
  }
  return stretches.filter(({ length }) => length > 0);
}

export function distanceTo(points: readonly Point[], point: Point): number {
  let least = Infinity;
  for (const each of points) least = Math.min(least, distance(each, point));
  return least;
}

/** Without an area, the whole field is in view. */
export function pictureEdgeOf(area: VisibleArea | undefined, board: Board): PictureEdge {
  const stretches = area ? stretchesOf(area, board) : [];
  const points = stretches.flat();
  if (!area || points.length === 0) return { stretches, depthOf: () => Infinity };
  return { stretches, depthOf: (point) => (isInside(area, point) ? 1 : -1) * distanceTo(points, point) };
}

/** What a camera sees of the board. Nothing, where that is the whole field and its end zones. */
export function visibleAreaOf(camera: Camera, board: Board): VisibleArea | undefined {
  const right = camera.width - 1;
  const bottom = camera.height - 1;
  const middle = { x: right / 2, y: bottom / 2 };
  const onBoard = ({ x, y }: Point): Point => toBoard(camera, [x, y] satisfies Pixel);
  const center = onBoard(middle);
  const corners = [
    { x: 0, y: 0 },
    { x: right, y: 0 },
    { x: right, y: bottom },
    { x: 0, y: bottom },
  ];
  const area = around(corners)
    .flatMap(([from, to]) => pointsBetween(from, to, PARTS_OF_SIDE))
    .map((end) => {
      // A low camera sees to the horizon, beyond which the mapping folds back.
      const ray = [...pointsBetween(middle, end, STEPS_TO_BORDER), end].map(onBoard);
      const { x, y } = ray.find((point) => distance(point, center) > 2 * board.fieldLengthMm) ?? ray[STEPS_TO_BORDER];
      return { x: roundTo(x, 1), y: roundTo(y, 1) };
    });
  return stretchesOf(area, board).length > 0 ? area : undefined;
}
