import {
  cornerTurns,
  distance,
  homographyBetween,
  toBoard,
  toLens,
  yardMm,
  type Board,
  type Camera,
  type Lens,
  type PictureSize,
  type Pixel,
} from '../../geometry';
import type { OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { widthFactors } from './eye';
import { fieldCorners, goalLineCorners } from './field-corners';
import { WHOLE_FIELD } from './field-probes';
import type { Found } from './found';
import { CLOSEST_RUNGS, findLadders } from './ladder';
import { misplacement, TURNED } from './misplaced-corners';
import { paintPlane, type PaintPlane } from './paint-plane';
import { mistake, type NoField } from './refusal';
import { findSegments, WORKING_PX } from './segments';
import { snapToLines, type Fit } from './snap-to-lines';
import { findYardLines } from './yard-lines';

/** Corners that no line confirms may be two yards out, and say nothing of how the lens bows the lines between them. */
const UNSNAPPED_ERROR_YARDS = 1;
/** A snap that carries a corner nearly to the next line has found other lines than those that were meant. */
const FURTHEST_SNAP_YARDS = 4;
/** Four corners say nothing of the lens, and a wide one bows the lines out of reach. */
const TRIED_K1 = [0, -0.08, -0.16];

const CROSSED = mistake('misplaced-corners', 'The corners cross over. Put each on the end of the goal line it names.');

/** Whether the corners go clockwise around a convex shape. */
const inOrder = (corners: readonly Pixel[]): boolean =>
  corners.length === 4 && cornerTurns(corners).every((turn) => turn > 100);

function cameraThrough(lens: Lens, board: Board, cornersPx: readonly Pixel[]): Camera {
  const seen = cornersPx.map((corner) => toLens(lens, corner));
  return { ...lens, boardToLens: homographyBetween(fieldCorners(board), seen), eye: { x: 0, y: 0, heightMm: 1000 } };
}

const plainLens = ({ width, height }: PictureSize, k1 = 0): Lens => ({ width, height, k1, k2: 0 });

/** The lines near the corners, and what is wrong with the corners by those lines. */
function readLines(
  cv: OpenCv,
  luma: PaintPlane,
  board: Board,
  cornersPx: readonly Pixel[],
): { readonly luma: PaintPlane; readonly snapped?: Fit; readonly refused?: NoField } {
  const ladder = findLadders(findSegments(cv, luma, WORKING_PX.usual), luma, CLOSEST_RUNGS.usual).at(0);
  const isNear = ({ camera }: Fit): boolean =>
    fieldCorners(board).every(
      (corner, index) => distance(corner, toBoard(camera, cornersPx[index])) < FURTHEST_SNAP_YARDS * yardMm(board),
    );
  const snapped = (ladder?.lens.fisheye ? [ladder.lens] : TRIED_K1.map((k1) => plainLens(luma, k1)))
    .flatMap((lens) => snapToLines(luma, cameraThrough(lens, board, cornersPx), board, WHOLE_FIELD) ?? [])
    .filter(isNear)
    .sort((a, b) => b.paint.length - a.paint.length)
    .at(0);
  // A snap proves little: an end line is as evenly spaced as a yard line, and a rim as straight as a sideline.
  const lines = ladder && findYardLines(luma, ladder, board);
  const outline = snapped ? goalLineCorners(snapped.camera, board) : cornersPx;
  const refused = typeof lines === 'object' ? misplacement(lines, outline, snapped !== undefined) : undefined;
  return { luma, snapped, refused };
}

/** Fits the field that a person outlined, unless the picture plainly shows that it is not there. */
export function fitFromCorners(
  cv: OpenCv,
  picture: Picture,
  board: Board,
  cornersPx: readonly Pixel[],
): Found | NoField {
  if (!inOrder(cornersPx)) return CROSSED;
  const camera = cameraThrough(plainLens(picture), board, cornersPx);
  const [narrowest] = widthFactors(camera);
  if (narrowest * board.fieldWidthMm > board.fieldLengthMm) return TURNED;

  const bright = readLines(cv, picture.luma, board, cornersPx);
  const { luma, snapped, refused } =
    bright.snapped || bright.refused ? bright : readLines(cv, paintPlane(picture, true), board, cornersPx);
  const fit = snapped ?? { camera, paint: [], errorMm: UNSNAPPED_ERROR_YARDS * yardMm(board) };
  return refused ?? { fit, luma, stretch: WHOLE_FIELD, isNamed: false };
}
