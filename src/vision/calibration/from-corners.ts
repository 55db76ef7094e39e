import {
  cornerTurns,
  distance,
  homographyBetween,
  toBoard,
  toLens,
  yardMm,
  type Board,
  type Camera,
  type Pixel,
} from '../../geometry';
import type { OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { widthFactors } from './eye';
import { findYardLines } from './field-bounds';
import { fieldCorners, goalLineCorners } from './field-corners';
import { findLadder } from './ladder';
import { misplacement, TURNED } from './misplaced-corners';
import { mistake, type NoField } from './refusal';
import { findSegments, WORKING_PX } from './segments';
import { isSound, snapToLines, type Fit } from './snap-to-lines';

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

function cameraThrough({ width, height }: Picture, board: Board, cornersPx: readonly Pixel[], k1 = 0): Camera {
  const lens = { width, height, k1, k2: 0 };
  const seen = cornersPx.map((corner) => toLens(lens, corner));
  return { ...lens, boardToLens: homographyBetween(fieldCorners(board), seen), eye: { x: 0, y: 0, heightMm: 1000 } };
}

function snapNear(picture: Picture, board: Board, cornersPx: readonly Pixel[]): Fit | undefined {
  const isNear = ({ camera }: Fit): boolean =>
    fieldCorners(board).every(
      (corner, index) => distance(corner, toBoard(camera, cornersPx[index])) < FURTHEST_SNAP_YARDS * yardMm(board),
    );
  return TRIED_K1.flatMap((k1) => snapToLines(picture.luma, cameraThrough(picture, board, cornersPx, k1), board) ?? [])
    .filter((fit) => isSound(fit, board) && isNear(fit))
    .sort((a, b) => b.paint.length - a.paint.length)
    .at(0);
}

/** Fits the field that a person outlined, unless the picture plainly shows that it is not there. */
export function fitFromCorners(cv: OpenCv, picture: Picture, board: Board, cornersPx: readonly Pixel[]): Fit | NoField {
  if (!inOrder(cornersPx)) return CROSSED;
  const camera = cameraThrough(picture, board, cornersPx);
  const [narrowest] = widthFactors(camera);
  if (narrowest * board.fieldWidthMm > board.fieldLengthMm) return TURNED;

  const snapped = snapNear(picture, board, cornersPx);
  // A snap proves little: an end line is as evenly spaced as a yard line, and a rim as straight as a sideline.
  const ladder = findLadder(findSegments(cv, picture.luma, WORKING_PX.usual), picture);
  const lines = ladder && findYardLines(picture.luma, ladder, board);
  const outline = snapped ? goalLineCorners(snapped.camera, board) : cornersPx;
  const refused = lines && misplacement(lines, outline, snapped !== undefined);
  return refused ?? snapped ?? { camera, paint: [], errorMm: UNSNAPPED_ERROR_YARDS * yardMm(board) };
}
