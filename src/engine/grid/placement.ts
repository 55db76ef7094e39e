import {
  addCells,
  cellAt,
  cellKey,
  cellsWithin,
  centerOf,
  centroid,
  cheapest,
  degrees,
  distance,
  facingOf,
  radians,
  SIDE_STEPS,
  sideDegrees,
  type Cell,
  type Pixel,
  type Point,
} from '../../geometry';
import type { Ground } from '../../rules/core';
import { placeOf } from '../../rules/grid/shared';
import { pixelOnMat, pointOnMat, type Mat } from '../../vision/grid/mat';

/** Where a game's pitch lies on a mat: its cell (0, 0) on `origin`, turned clockwise by `turns` sides. */
export type Placement = { readonly mat: Mat; readonly origin: Cell; readonly turns: number };

function turned({ x, y }: Point, angleDegrees: number): Point {
  const cos = Math.cos(radians(angleDegrees));
  const sin = Math.sin(radians(angleDegrees));
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export const turnDegrees = ({ mat, turns }: Placement): number => turns * sideDegrees(mat.shape);

export function ontoMat(placement: Placement, onPitch: Point): Point {
  const origin = centerOf(placement.mat.shape, placement.origin);
  const away = turned(onPitch, turnDegrees(placement));
  return { x: origin.x + away.x, y: origin.y + away.y };
}

export function ontoPitch(placement: Placement, { x, y }: Point): Point {
  const origin = centerOf(placement.mat.shape, placement.origin);
  return turned({ x: x - origin.x, y: y - origin.y }, -turnDegrees(placement));
}

const placesInPlay = (ground: Ground): Point[] =>
  ground.zones.flatMap(({ paint, cells }) => (paint === 'outside' ? [] : cells.map((cell) => placeOf(ground, cell))));

export const pitchCenter = (placement: Placement, ground: Ground): Point =>
  ontoMat(placement, centroid(placesInPlay(ground)));

/** The pitch with its middle as near a point of the mat as the grid allows. */
export function centeredOn(mat: Mat, ground: Ground, middle: Point, turns: number): Placement {
  const offset = pitchCenter({ mat, origin: [0, 0], turns }, ground);
  return { mat, turns, origin: cellAt(mat.shape, { x: middle.x - offset.x, y: middle.y - offset.y }) };
}

/** How many of the pitch's cells are off the mat or out of the picture. */
export function cellsUnseen(placement: Placement, ground: Ground): number {
  const { shape, cells } = placement.mat;
  const seen = new Set(cells.map(cellKey));
  return placesInPlay(ground).filter((place) => !seen.has(cellKey(cellAt(shape, ontoMat(placement, place))))).length;
}

/** The placement that shows most of the pitch, preferring one that is central and the same way up as the diagram. */
export function likelyPlacement(mat: Mat, ground: Ground): Placement {
  const middle = centroid(mat.cells.map((cell) => centerOf(mat.shape, cell)));
  const trials = SIDE_STEPS[mat.shape].flatMap((_, turns) => {
    const centered = centeredOn(mat, ground, middle, turns);
    return cellsWithin(mat.shape, [0, 0], 1).map((shift) => ({
      ...centered,
      origin: addCells(centered.origin, shift),
    }));
  });
  return cheapest(trials, (trial) => {
    const [from, to] = pixelsOf(trial);
    const { x, y } = pitchCenter(trial, ground);
    const askew = Math.abs(Math.atan2(to[1] - from[1], to[0] - from[0]));
    return cellsUnseen(trial, ground) + 4 * askew + 0.1 * Math.hypot(x - middle.x, y - middle.y);
  })!;
}

/** Two places in the picture that fix a placement, however the mat's cells come to be numbered. */
export const pixelsOf = (placement: Placement): [Pixel, Pixel] => [
  pixelOnMat(placement.mat, ontoMat(placement, { x: 0, y: 0 })),
  pixelOnMat(placement.mat, ontoMat(placement, { x: 8, y: 0 })),
];

/** Undefined if the pixels no longer fall on cell centers, as when the mat or the camera has moved. */
export function placementAt(mat: Mat, pixels: readonly [Pixel, Pixel]): Placement | undefined {
  const [from, to] = pixels.map((pixel) => pointOnMat(mat, pixel));
  const placement = {
    mat,
    origin: cellAt(mat.shape, from),
    turns: facingOf(mat.shape, degrees(Math.atan2(to.y - from.y, to.x - from.x))),
  };
  const fits = pixelsOf(placement).every((pixel, at) => distance(pointOnMat(mat, pixel), [from, to][at]) < 0.15);
  return fits ? placement : undefined;
}
