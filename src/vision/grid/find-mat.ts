import {
  cached,
  cellAt,
  cellKey,
  cellsWithin,
  centerOf,
  compose,
  cornerTurns,
  homographyBetween,
  neighbors,
  pixelDistance,
  quantile,
  toBoard,
  toLens,
  toPixel,
  type Cell,
  type GridShape,
  type PictureSize,
  type Pixel,
  type Point,
} from '../../geometry';
import type { OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { missPx } from './fit-mat';
import { blurred, imageOf, sample, type Image } from './image';
import { guessLattices, type LatticeGuess } from './lattice';
import { isInView, matCamera, TAPPED_SPAN, type Mat } from './mat';
import { cellWidthPx, sideStrengths, traceCells, type LineStrength } from './trace-cells';

const FEWEST_CELLS = 20;
const WORKING_CELL_PX = 45;
const GUESSES_TRIED = 4;

/** Thin dark lines come out positive and thin light ones negative, whatever the lighting. */
function thinLines(cv: OpenCv, picture: Picture, shrink: number): Image {
  const luma = imageOf(picture.luma, shrink);
  const fine = blurred(cv, luma, 0.9);
  const coarse = blurred(cv, luma, 2.4);
  return { ...luma, data: coarse.data.map((around, at) => (around - fine.data[at]) / (around + 16)) };
}

const unshrunk = (value: number, shrink: number): number => (value + 0.5) * shrink - 0.5;

const strengthIn =
  (lines: Image, shrink: number, ink: Mat['ink']): LineStrength =>
  ([x, y]) =>
    (ink === 'dark' ? 1 : -1) * sample(lines, (x + 0.5) / shrink - 0.5, (y + 0.5) / shrink - 0.5);

function matThrough(size: PictureSize, shape: GridShape, points: readonly Point[], pixels: readonly Pixel[]): Mat {
  const inLens = pixels.map((pixel) => toLens({ ...size, k1: 0, k2: 0 }, pixel));
  return { shape, ink: 'dark', camera: matCamera(size, homographyBetween(points, inLens)), cells: [] };
}

const BLOCK: readonly Cell[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** A lattice says how the grid repeats, but not where its lines lie nor whether they are dark: this tries them all. */
function alignLattice(size: PictureSize, shape: GridShape, lattice: LatticeGuess, lines: Image, shrink: number): Mat {
  const { spot, steps } = lattice;
  const points = BLOCK.map((cell) => centerOf(shape, cell));
  const pixels = BLOCK.map(([column, row]): Pixel => [
    unshrunk(spot.x + column * steps[0].x + row * steps[1].x, shrink),
    unshrunk(spot.y + column * steps[0].y + row * steps[1].y, shrink),
  ]);
  const rough = matThrough(size, shape, points, pixels);
  const dark = strengthIn(lines, shrink, 'dark');
  const near = cellsWithin(shape, [0, 0], 1);
  let best = { score: -Infinity, origin: { x: 0, y: 0 }, polarity: 1 };
  for (let trial = 0; trial < 400; trial++) {
    const offset: Cell = [(trial % 20) / 20 - 0.5, Math.floor(trial / 20) / 20 - 0.5];
    const strengths = near.flatMap(([column, row]) =>
      sideStrengths(dark, rough, centerOf(shape, [column + offset[0], row + offset[1]])),
    );
    for (const polarity of [1, -1]) {
      const score = quantile(
        strengths.map((strength) => polarity * strength),
        0.35,
      );
      if (score > best.score) best = { score, origin: centerOf(shape, offset), polarity };
    }
  }
  const shifted = compose(rough.camera.boardToLens, [1, 0, best.origin.x, 0, 1, best.origin.y, 0, 0, 1]);
  return { ...rough, ink: best.polarity > 0 ? 'dark' : 'light', camera: matCamera(size, shifted) };
}

/** Adds the cells that miniatures and pen marks hid: all in view that the seen cells surround. */
function filledIn(mat: Mat): Mat {
  const { shape, camera } = mat;
  const seen = new Set(mat.cells.map(cellKey));
  const points = mat.cells
    .filter((cell) => neighbors(shape, cell).some((other) => seen.has(cellKey(other))))
    .map((cell) => centerOf(shape, cell));
  const extents = Array.from({ length: 12 }, (_, hour) => {
    const x = Math.cos((hour * Math.PI) / 6);
    const y = Math.sin((hour * Math.PI) / 6);
    return { x, y, limit: Math.max(...points.map((point) => point.x * x + point.y * y)) };
  });
  // The tightest rectangle is the mat's own. The other bounds give way by a cell, to keep a covered corner.
  const width = (hour: number): number => extents[hour].limit + extents[hour + 6].limit;
  const [square] = [0, 1, 2].sort((a, b) => width(a) * width(a + 3) - width(b) * width(b + 3));
  const bounds = extents.map((bound, hour) => ({ ...bound, limit: bound.limit + (hour % 3 === square ? 0.1 : 1.5) }));
  const reach = Math.max(...mat.cells.flat().map(Math.abs));
  const cells = cellsWithin('square', [0, 0], reach + 1).filter((cell) => {
    const center = centerOf(shape, cell);
    // A strong lens distortion folds far cells back into the picture.
    const isUnfolded = cellKey(cellAt(shape, toBoard(camera, toPixel(camera, center)))) === cellKey(cell);
    const isOnMat = bounds.every(({ x, y, limit }) => center.x * x + center.y * y <= limit);
    return isInView(camera, center) && isUnfolded && isOnMat;
  });
  return { ...mat, cells };
}

function lineImages(cv: OpenCv, picture: Picture): (shrink: number) => Image {
  const made = new Map<number, Image>();
  return (shrink) => cached(made, shrink, () => thinLines(cv, picture, shrink));
}

function follow(linesAt: (shrink: number) => Image, start: Mat): Mat {
  const shrink = Math.max(1, Math.round(cellWidthPx(start.camera) / WORKING_CELL_PX));
  return traceCells(strengthIn(linesAt(shrink), shrink, start.ink), start);
}

const largest = (mats: readonly Mat[]): Mat | undefined =>
  mats.filter(({ cells }) => cells.length >= FEWEST_CELLS).sort((a, b) => b.cells.length - a.cells.length)[0];

/** Finds a printed grid of the given shape, dark on light or light on dark. */
export function findMat(cv: OpenCv, picture: Picture, shape: GridShape): Mat | undefined {
  const size = { width: picture.width, height: picture.height };
  const linesAt = lineImages(cv, picture);
  const usual = Math.max(1, Math.round(Math.max(size.width, size.height) / 900));
  const scales = [...new Set([usual, 2 * usual, Math.ceil(usual / 2)])];
  for (const shrink of scales.filter((scale) => Math.min(size.width, size.height) / scale >= 100)) {
    const lines = linesAt(shrink);
    const traced = guessLattices(cv, lines, shape)
      .slice(0, GUESSES_TRIED)
      .map((lattice) => alignLattice(size, shape, lattice, lines, shrink))
      .map((start) => follow(linesAt, start));
    const best = largest(traced);
    if (best) return filledIn(best);
  }
  return undefined;
}

/** The same mat in a later picture, refitted to a small shift; undefined if its lines are no longer where they were. */
export function matAgain(cv: OpenCv, picture: Picture, mat: Mat): Mat | undefined {
  if (picture.width !== mat.camera.width || picture.height !== mat.camera.height) return undefined;
  if (mat.tappedOnly) return mat;
  const { camera, cells } = follow(lineImages(cv, picture), mat);
  const shifts = mat.cells.map((cell) => {
    const point = centerOf(mat.shape, cell);
    return missPx(camera, { point, pixel: toPixel(mat.camera, point) }) / cellWidthPx(camera);
  });
  return cells.length >= mat.cells.length / 4 && quantile(shifts, 0.9) < 0.3 ? { ...mat, camera } : undefined;
}

/**
 * The grid through the centers of four cells at the corners of a block, each `TAPPED_SPAN` steps from the last. The
 * printed lines refine it where they can be followed; where they cannot, the taps stand alone.
 */
export function matFromTaps(cv: OpenCv, picture: Picture, shape: GridShape, taps: readonly Pixel[]): Mat | undefined {
  const turns = cornerTurns(taps);
  if (!turns.every((turn) => turn * Math.sign(turns[0]) > 1000)) return undefined;
  const clockwise = turns[0] > 0 ? taps : taps.toReversed();
  const diagonal = (i: number): number => pixelDistance(clockwise[i], clockwise[i + 2]);
  // A block of hexes is a diamond, and its long diagonal starts at the first cell.
  const pixels = shape === 'hex' && diagonal(1) > diagonal(0) ? [...clockwise.slice(1), clockwise[0]] : clockwise;
  const points = BLOCK.map(([column, row]) =>
    centerOf(shape, [(column - 0.5) * TAPPED_SPAN, (row - 0.5) * TAPPED_SPAN]),
  );
  const start = matThrough({ width: picture.width, height: picture.height }, shape, points, pixels);
  const linesAt = lineImages(cv, picture);
  const traced = largest((['dark', 'light'] as const).map((ink) => follow(linesAt, { ...start, ink })));
  return filledIn(traced ?? { ...start, tappedOnly: true, cells: cellsWithin('square', [0, 0], 30) });
}
