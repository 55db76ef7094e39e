import { resizedPixel } from '../engine/review/stored-pixels';
import { inPicture, roundTo, type GridShape, type PictureSize, type Pixel } from '../geometry';
import { coverOf } from '../vision/grid/extent';
import { findMat } from '../vision/grid/find-mat';
import { MOST_STEPS, STEEPEST_TILT_DEGREES, tiltDegrees, type Mat, type Taps } from '../vision/grid/mat';
import { causeInWords, otherShape, type NoGrid } from '../vision/grid/no-grid';
import { findMiniatures, type Miniature } from '../vision/grid/survey';
import { matFromTaps } from '../vision/grid/tapped-mat';
import { loadOpenCv } from '../vision/image/opencv';
import { readArguments } from './arguments';
import { openVideo, readPicture } from './video/frames';

const HELP = `Usage: linejudge survey PICTURE --grid square|hex [--corners X,Y,X,Y,X,Y,X,Y [--cells AxB]] [--json]

Finds a battle mat's grid in a photo, or in a video's first frame, and lists each miniature's cell and team.

  --grid SHAPE     square or hex
  --corners LIST   where no grid is found: the pixels of four corners, in order around a large block of squares,
                   or of the middles of four hexes at the corners of a diamond
  --cells AxB      where they cannot be counted: the cells from the first corner to the second, and from the
                   second to the third
  --json           print { "pieces": [ { "pixel", "cell", "team" } ] } for scripts`;

function tapsOf(shape: GridShape, corners?: string, cells?: string): Taps | undefined {
  if (corners === undefined) {
    if (cells !== undefined) throw new Error('--cells counts the cells between corners, so it needs --corners.');
    return undefined;
  }
  const numbers = corners
    .trim()
    .split(/[\s,;]+/)
    .map(Number);
  if (numbers.length !== 8 || !numbers.every(Number.isFinite))
    throw new Error('--corners takes eight numbers, x and y of each corner, as in 90,80,900,85,950,700,60,690.');
  const pixels = [0, 2, 4, 6].map((at): Pixel => [numbers[at], numbers[at + 1]]);
  const steps = cells?.split(/[x×,]/i).map(Number);
  if (
    steps &&
    (steps.length !== 2 || !steps.every((count) => Number.isInteger(count) && count >= 1 && count <= MOST_STEPS))
  )
    throw new Error(`--cells takes two whole numbers from 1 to ${MOST_STEPS}, as in 12x8.`);
  return { pixels, onMiddles: shape === 'hex', steps: steps && [steps[0], steps[1]] };
}

/** Corners are given in the file's own pixels, which may not be square. */
function inFrame(pixel: Pixel, stored: PictureSize, frame: PictureSize): Pixel {
  if (inPicture(stored, pixel, -1)) return resizedPixel(pixel, stored, frame);
  throw new Error(
    `the corner (${pixel.join(', ')}) is outside the picture, which is ${stored.width} × ${stored.height}.`,
  );
}

function remedyFor({ cause }: NoGrid, shape: GridShape): string {
  if (cause === 'other-shape') return `Use --grid ${otherShape(shape)}.`;
  if (cause === 'crossed-taps') return 'List them clockwise.';
  if (cause === 'uncounted' || cause === 'miscounted')
    return 'Give --cells AxB: the count from the first corner to the second, then from the second to the third.';
  return 'Give four corners of the grid with --corners; --help says how.';
}

/** A mat is usually photographed to fill more of the picture, so a grid that covers less may have faded out part way. */
const USUAL_COVER = 0.5;

function cautionsOf(mat: Mat): string[] {
  const { camera, tappedOnly, steps } = mat;
  const tilt = Math.round(tiltDegrees(camera));
  const cover = coverOf(mat);
  return [
    !steps &&
      cover < USUAL_COVER &&
      `The grid was found over ${Math.round(100 * cover)}% of the picture, and no miniature outside that is listed. ` +
        'If the mat goes further, give --corners.',
    tappedOnly && 'The grid rests on the given corners and count alone: no printed marks confirm it.',
    tilt > STEEPEST_TILT_DEGREES &&
      `The camera is about ${tilt} degrees from overhead. Past 45, miniatures may be missed.`,
  ].filter((caution) => typeof caution === 'string');
}

function pieceOf({ pixel, cells: [cell, ...orCells], team, large }: Miniature) {
  return {
    pixel: pixel.map((value) => roundTo(value, 1)),
    cell,
    team,
    orCells: orCells.length > 0 ? orCells : undefined,
    large: large || undefined,
  };
}

export async function run(args: string[]): Promise<string> {
  const { values, positionals } = readArguments(args, {
    grid: { type: 'string' },
    corners: { type: 'string' },
    cells: { type: 'string' },
    json: { type: 'boolean' },
  });
  if (values.help) return HELP;
  if (positionals.length !== 1) throw new Error('name one picture, as in "linejudge survey mat.jpg --grid hex".');
  const shape = values.grid?.toLowerCase();
  if (shape !== 'square' && shape !== 'hex')
    throw new Error('say which grid the mat has: --grid square or --grid hex.');
  const given = tapsOf(shape, values.corners, values.cells);
  const [path] = positionals;
  const picture = await readPicture(path);
  const cv = await loadOpenCv();
  const { toStored, sizes } = await openVideo(path);
  const taps = given && {
    ...given,
    pixels: given.pixels.map((pixel) => inFrame(pixel, sizes?.stored ?? picture, picture)),
  };
  const mat = taps ? matFromTaps(cv, picture, shape, taps) : findMat(cv, picture, shape);
  if ('cause' in mat)
    throw new Error(`no ${shape} grid was found in "${path}". ${causeInWords(mat, shape)} ${remedyFor(mat, shape)}`);
  const pieces = findMiniatures(cv, picture, mat).map((each) => pieceOf({ ...each, pixel: toStored(each.pixel) }));
  const cautions = cautionsOf(mat);
  if (values.json)
    return JSON.stringify({
      grid: shape,
      pieces,
      cells: mat.steps,
      cautions: cautions.length > 0 ? cautions : undefined,
    });
  const lines = pieces.map(({ cell, team, pixel, orCells }) => {
    const doubt = orCells ? `, on the border with (${orCells.map((other) => other.join(', ')).join(') and (')})` : '';
    return `  team ${team}, cell (${cell.join(', ')}), pixel (${pixel.map(Math.round).join(', ')})${doubt}`;
  });
  const block = mat.steps ? [`Cells between the corners: ${mat.steps.join(' × ')}`] : [];
  return [`Miniatures on the ${shape} grid: ${pieces.length}`, ...lines, ...block, ...cautions].join('\n');
}
