import {
  centerOf,
  cheapest,
  compose,
  distance,
  ORIGIN,
  pointAlong,
  quantile,
  sum,
  toBoard,
  toPixel,
  type GridShape,
  type Point,
} from '../../geometry';
import type { OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { coverOf, filledIn } from './extent';
import { imageOf } from './image';
import { guessLattices, type LatticeGuess } from './lattice';
import { marksOf, type Marks } from './marks';
import { cellWidthPx, type Mat } from './mat';
import type { NoGrid } from './no-grid';
import { ruledGrid } from './ruling';
import { traceLattice, type Lattice } from './trace-cells';

const FEWEST_CELLS = 20;
const AMPLE_CELLS = 100;
const DARKEST_LUMA = 35;
/** This bounds the time spent on a picture full of brickwork or print. */
const MOST_CELLS_TRACED = 2500;
const GUESSES_TRIED = 5;
/** Shares of the picture. A smaller grid may be a keyboard or a score sheet; a larger one ends the search. */
const LEAST_COVER = 0.04;
const AMPLE_COVER = 0.12;

/** The perspectives tried, likeliest first: none, a camera tipped up toward the far side, then tipped any other way. */
const LEANS: readonly Point[] = [
  ORIGIN,
  ...[0.45, 0.9, 1.4].map((amount) => pointAlong(ORIGIN, -90, amount)),
  ...[-135, -45, 180, 0, 90].map((heading) => pointAlong(ORIGIN, heading, 0.65)),
];
/** Perspective hardly shows within a patch of an image that is longer than this. */
const LONGEST_LEANED_PX = 750;
const LONGEST_QUICK_PX = 1100;

/** Batches of guesses, those that are quickest and likeliest first. */
function* searches(cv: OpenCv, picture: Picture, kinds: readonly Marks[]): Generator<[Marks, LatticeGuess[]]> {
  const size = { width: picture.width, height: picture.height };
  const longest = Math.max(size.width, size.height);
  const rounds = LEANS.map((lean, at) => ({ lean, from: 0, to: at < 3 ? LONGEST_QUICK_PX : LONGEST_LEANED_PX }));
  for (const { lean, from, to } of rounds.toSpliced(2, 0, { lean: ORIGIN, from: LONGEST_QUICK_PX, to: Infinity })) {
    for (const marks of kinds) {
      const shrinks = marks.shrinks.filter((shrink) => longest / shrink > from && longest / shrink <= to);
      const guesses = shrinks.flatMap((shrink) => guessLattices(cv, size, marks, shrink, lean));
      yield [marks, guesses.sort((a, b) => b.strength - a.strength)];
    }
  }
}

/** A lattice that has been followed, and the grid that it turned out to be, if any. */
type Traced = { readonly marks: Marks; readonly lattice: Lattice; readonly mat?: Mat };

/** Whether a guess would only lead to the same lattice again, or to a pattern printed on a known grid. */
function isKnown({ lattice, mat, marks: tracedIn }: Traced, marks: Marks, { spot, camera }: LatticeGuess): boolean {
  const at = toBoard(lattice.camera, spot);
  if (!lattice.cells.some(([x, y]) => distance({ x, y }, at) < 3)) return false;
  return mat !== undefined || (marks === tracedIn && cellWidthPx(camera) > 0.85 * cellWidthPx(lattice.camera, at));
}

function causeOf(picture: Picture, traced: readonly Traced[]): NoGrid['cause'] {
  if (traced.some(({ mat }) => mat)) return 'too-small';
  if (traced.some(({ lattice }) => lattice.cells.length >= 2 * FEWEST_CELLS)) return 'other-pattern';
  return quantile(imageOf(picture.luma, 8).data, 0.9) < DARKEST_LUMA ? 'too-dark' : 'no-pattern';
}

/** Faint marks are lost part way across a mat. With the grid known, they can often be followed further. */
function widened(mat: Mat, marks: Marks): Mat {
  const found = refitted(marks, mat);
  const again = found && filledIn(found);
  return again && again.cells.length > mat.cells.length ? again : mat;
}

/** Finds a grid of the given shape: dark or light, ruled in lines or marked only at its corners. */
export function findMat(cv: OpenCv, picture: Picture, shape: GridShape): Mat | NoGrid {
  const kinds = marksOf(cv, picture);
  const traced: Traced[] = [];
  const cover = ({ mat }: Traced): number => (mat ? coverOf(mat) : 0);
  for (const [marks, guesses] of searches(cv, picture, kinds)) {
    let tried = 0;
    for (const guess of guesses) {
      if (traced.some((each) => isKnown(each, marks, guess))) continue;
      if (++tried > GUESSES_TRIED) break;
      const lattice = traceLattice(marks, guess.camera);
      if (!lattice || lattice.cells.length < FEWEST_CELLS) continue;
      const mat = ruledGrid(marks, lattice);
      traced.push({ marks, lattice, mat: mat && filledIn(mat) });
    }
    const isSpent = sum(traced.map(({ lattice }) => lattice.cells.length)) > MOST_CELLS_TRACED;
    if (isSpent || traced.some((each) => cover(each) > AMPLE_COVER)) break;
  }
  const largest = cheapest(traced, (each) => -cover(each))?.mat;
  if (!largest || coverOf(largest) < LEAST_COVER) return { cause: causeOf(picture, traced) };
  if (largest.shape !== shape) return { cause: 'other-shape' };
  return largest.cells.length < AMPLE_CELLS ? kinds.reduce(widened, largest) : largest;
}

/** A mat's own cells as the steps of a lattice. */
export function latticeCamera({ shape, camera }: Pick<Mat, 'shape' | 'camera'>): Lattice['camera'] {
  const { x, y } = centerOf(shape, [0, 1]);
  return { ...camera, boardToLens: compose(camera.boardToLens, [1, x, 0, 0, y, 0, 0, 0, 1]) };
}

/** The grid whose marks lie nearest where a rough one has them, with its cells numbered alike. */
export function refitted(marks: Marks, rough: Mat): Mat | undefined {
  const lattice = traceLattice(marks, latticeCamera(rough), rough.cells);
  return lattice && ruledGrid(marks, lattice, rough.shape);
}

/** The same mat in a later picture, refitted to a small shift; undefined if its marks are no longer where they were. */
export function matAgain(cv: OpenCv, picture: Picture, mat: Mat): Mat | undefined {
  if (picture.width !== mat.camera.width || picture.height !== mat.camera.height) return undefined;
  if (mat.tappedOnly) return mat;
  const points = mat.cells.map((cell) => centerOf(mat.shape, cell));
  for (const marks of marksOf(cv, picture)) {
    const found = refitted(marks, mat);
    if (!found) continue;
    const shifts = points.map((point) => distance(toBoard(found.camera, toPixel(mat.camera, point)), point));
    if (quantile(shifts, 0.9) < 0.3) return { ...mat, camera: found.camera };
  }
  return undefined;
}
