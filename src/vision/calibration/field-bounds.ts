import {
  compose,
  inPicture,
  invert,
  median,
  range,
  rescaled,
  toPixel,
  yardMm,
  type Board,
  type Camera,
  type Point,
} from '../../geometry';
import type { Plane } from '../image/picture';
import { FIELD_RUNGS, findFirstGoalLine, PLAIN_SHARE } from './goal-lines';
import type { Ladder } from './ladder';
import { findPaint, type PaintView } from './probes';
import type { Cause } from './refusal';
import { lineShare, usualContrast, type FieldView } from './rung-evidence';
import { isTight, snapToSpan } from './snap-to-lines';

type Rungs = { readonly first: number; readonly last: number };

/** The painted lines, with rung 0 at `x = 0`. Without sidelines, the view's sides are only where the lines fade. */
export type YardLines = Rungs & { readonly view: FieldView; readonly hasSidelines: boolean };

const REACH_RUNGS = 4;
const STEP_YARDS = 0.5;
const FURTHEST_YARDS = 75;
export const FEWEST_LINES = 7;
/** A line that stops this near the picture's edge may well go on beyond it. */
const EDGE_PX = 4;

/** Where a yard line's paint starts and stops. Logos and players leave gaps, so a gap scores less than paint. */
function paintedStretch(view: PaintView, x: number): Point[] | undefined {
  const places = range(-FURTHEST_YARDS / STEP_YARDS, FURTHEST_YARDS / STEP_YARDS).map((step) => step * STEP_YARDS);
  const contrasts = places.map((y) => findPaint(view, { x, y, across: 'x' }, 0.3)?.contrast ?? 0);
  // A table's grain has faint lines of its own.
  const faintest = 0.35 * contrasts.toSorted((a, b) => b - a)[20];
  let best: number[] | undefined;
  let worth = 0;
  let start = 0;
  let most = 12;
  for (const [index, y] of places.entries()) {
    if (worth <= 0) {
      worth = 0;
      start = y;
    }
    worth += contrasts[index] > faintest ? 1 : -0.6;
    if (worth <= most) continue;
    most = worth;
    best = [start, y];
  }
  return best?.map((y) => ({ x, y }));
}

/** The slope that the two sidelines share, and where each crosses x = 0. */
function sidelines(stretches: readonly Point[][]): { slope: number; near: number; far: number } {
  const ends = [0, 1].map((end) => stretches.map((stretch) => stretch[end]));
  const slopes = ends.flatMap((points) =>
    points.flatMap((a, index) => points.slice(index + 3).map((b) => (b.y - a.y) / (b.x - a.x))),
  );
  const slope = median(slopes);
  const [near, far] = ends.map((points) => median(points.map(({ x, y }) => y - slope * x)));
  return { slope, near, far };
}

/** Whether a third of the lines leave the picture before they reach one of the sidelines. */
function runOffPicture(camera: Camera, stretches: readonly Point[][]): boolean {
  const isCut = ({ x, y }: Point, outward: number): boolean =>
    !inPicture(camera, toPixel(camera, { x, y: y + outward * STEP_YARDS }), EDGE_PX);
  return [-1, 1].some(
    (outward, end) => 3 * stretches.filter((ends) => isCut(ends[end], outward)).length > stretches.length,
  );
}

/** Turns the board half round where that is needed for +x to point right, or down in an upright picture. */
function facingRight(camera: Camera): Camera {
  const [a, , c, d, , f, g, , i] = camera.boardToLens;
  const right = a * i - c * g;
  const down = d * i - f * g;
  if ((Math.abs(right) >= Math.abs(down) ? right : down) > 0) return camera;
  return { ...camera, boardToLens: compose(camera.boardToLens, [-1, 0, 0, 0, -1, 0, 0, 0, 1]) };
}

/** The same view, from another origin. */
export const shifted = (camera: Camera, x: number, y = 0): Camera => ({
  ...camera,
  boardToLens: compose(camera.boardToLens, [1, 0, x, 0, 1, y, 0, 0, 1]),
});

const viewOf = (luma: Plane, camera: Camera, board: Board): FieldView => ({
  luma,
  camera,
  yardMm: yardMm(board),
  widthMm: board.fieldWidthMm,
});

/**
 * Fits the camera to the paint of the rungs, and to that of any more which it then shows. A ladder alone may stop
 * short, and drifts by half a yard toward its ends, which is just where the ticks have to be read.
 */
function followLines(luma: Plane, rough: Camera, board: Board, { first, last }: Rungs): YardLines | undefined {
  const fit = snapToSpan(luma, rough, board, { from: 50 + 5 * first, to: 50 + 5 * last });
  if (!fit) return undefined;
  const { camera } = fit;
  const view = viewOf(luma, camera, board);
  const lines = { view, first, last, hasSidelines: isTight(fit, board) };
  if (last - first >= FIELD_RUNGS) return lines;
  const xOf = (rung: number): number => 5 * rung * view.yardMm;
  const contrast = usualContrast(view, range(first, last).map(xOf));
  const painted = [...range(first - REACH_RUNGS, first - 1), ...range(last + 1, last + REACH_RUNGS)].filter(
    (rung) => lineShare(view, xOf(rung), contrast) > PLAIN_SHARE,
  );
  if (painted.length === 0) return lines;
  return followLines(luma, camera, board, { first: Math.min(first, ...painted), last: Math.max(last, ...painted) });
}

/** A rough camera onto the ladder, with the board's sides where its rungs end. They may end at the picture's edge. */
function squared(
  luma: Plane,
  { lens, toRungs, firstRung, lastRung }: Ladder,
  board: Board,
): (Rungs & { camera: Camera; isCut: boolean }) | undefined {
  const boardToLens = compose(invert(toRungs), [0.2, 0, 0, 0, 0.2, 0, 0, 0, 1]);
  const skewed: Camera = { ...lens, boardToLens, eye: { x: 0, y: 0, heightMm: 100 } };
  const stretches = range(firstRung, lastRung)
    .map((rung) => paintedStretch({ luma, camera: skewed, yardMm: 1 }, 5 * rung))
    .filter((stretch) => stretch !== undefined);
  if (stretches.length < FEWEST_LINES) return undefined;

  const { slope, near, far } = sidelines(stretches);
  const square = { ...skewed, boardToLens: compose(boardToLens, [1, 0, 0, slope, 1, (near + far) / 2, 0, 0, 1]) };
  const middle = Math.round((firstRung + lastRung) / 2);
  return {
    camera: rescaled(shifted(square, 5 * middle), yardMm(board), board.fieldWidthMm / (far - near)),
    first: firstRung - middle,
    last: lastRung - middle,
    isCut: runOffPicture(skewed, stretches),
  };
}

/** As much as can be read of a ladder's lines, even where that is too little to find the field. */
export function findYardLines(luma: Plane, ladder: Ladder, board: Board): YardLines | undefined {
  const rough = squared(luma, ladder, board);
  if (!rough) return undefined;
  const { camera, first, last, isCut } = rough;
  const followed = isCut ? undefined : followLines(luma, camera, board, rough);
  return followed?.hasSidelines ? followed : { view: viewOf(luma, camera, board), first, last, hasSidelines: false };
}

/** A rough camera onto the board: its sidelines are where the ladder's rungs end, and two rungs are its goal lines. */
export function findBounds(luma: Plane, ladder: Ladder, board: Board): Camera | Cause {
  const rough = squared(luma, ladder, board);
  if (!rough) return 'no-field';
  if (rough.isCut) return 'part-of-field';
  const lines = followLines(luma, rough.camera, board, rough);
  if (!lines) return 'faint-lines';
  const { view } = lines;
  const first = findFirstGoalLine(view, lines.first, lines.last);
  return typeof first === 'string' ? first : facingRight(shifted(view.camera, 5 * (first + 10) * view.yardMm));
}
