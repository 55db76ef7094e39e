import { roundTo } from '../geometry';
import { findMat } from '../vision/grid/find-mat';
import { findMiniatures, type Miniature } from '../vision/grid/survey';
import { loadOpenCv } from '../vision/image/opencv';
import { readArguments } from './arguments';
import { openVideo, readPicture } from './video/frames';

const HELP = `Usage: linejudge survey PICTURE --grid square|hex [--json]

Finds a battle mat's grid in a photo, or in a video's first frame, and lists each miniature's cell and team.

  --grid SHAPE   square or hex
  --json         print { "pieces": [ { "pixel", "cell", "team" } ] } for scripts`;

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
  const { values, positionals } = readArguments(args, { grid: { type: 'string' }, json: { type: 'boolean' } });
  if (values.help) return HELP;
  if (positionals.length !== 1) throw new Error('name one picture, as in "linejudge survey mat.jpg --grid hex".');
  const shape = values.grid?.toLowerCase();
  if (shape !== 'square' && shape !== 'hex')
    throw new Error('say which grid the mat has: --grid square or --grid hex.');
  const [path] = positionals;
  const picture = await readPicture(path);
  const cv = await loadOpenCv();
  const mat = findMat(cv, picture, shape);
  if (!mat) {
    const other = shape === 'hex' ? 'square' : 'hex';
    const advice = findMat(cv, picture, other)
      ? `It has a ${other} grid: use --grid ${other}.`
      : 'Photograph the mat from above, with its lines in focus.';
    throw new Error(`no ${shape} grid was found in "${path}". ${advice}`);
  }
  const { toStored } = await openVideo(path);
  const pieces = findMiniatures(cv, picture, mat).map((each) => pieceOf({ ...each, pixel: toStored(each.pixel) }));
  if (values.json) return JSON.stringify({ grid: shape, pieces });
  const lines = pieces.map(({ cell, team, pixel, orCells }) => {
    const doubt = orCells ? `, on the border with (${orCells.map((other) => other.join(', ')).join(') and (')})` : '';
    return `  team ${team}, cell (${cell.join(', ')}), pixel (${pixel.map(Math.round).join(', ')})${doubt}`;
  });
  return [`Miniatures on the ${shape} grid: ${pieces.length}`, ...lines].join('\n');
}
