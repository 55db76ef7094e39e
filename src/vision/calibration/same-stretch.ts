import {
  inPicture,
  median,
  pixelDistance,
  range,
  toPixel,
  xOfYard,
  yardMm,
  type Board,
  type Camera,
  type Pixel,
  type Point,
} from '../../geometry';
import type { Plane } from '../image/picture';
import { nearestAt, sampleAt } from '../image/sampling';

/** A small picture of part of a field, and how the field lay in the full one. */
export type SeenStretch = { readonly view: Plane; readonly camera: Camera; readonly board: Board };

/** The luma of a place where a player stood. */
const UNSEEN = 0;
/** In base lengths: room for a figure's arms, and for its head, which leans out from under the lens. */
const PLAYER = { radius: 0.75, heights: [0, 0.5, 1] };

const CELLS_A_YARD = 2;
const END_ZONE_YARDS = 10;
const COLUMNS = (100 + 2 * END_ZONE_YARDS) * CELLS_A_YARD;
/** Glare and shade are broader than this many cells each way, and they may travel with the camera. */
const DETAIL_CELLS = 3;
/** As a share of the turf's brightness. */
const PAINT_CONTRAST = 0.3;
/** About what tells one painted number from the next. */
const FEWEST_CELLS = 40;
/** Players cover the rest. */
const LEAST_SHARE_IN_PLACE = 0.8;
const MOST_SHARE_MOVED = 0.08;

const inSmall = ({ view, camera }: SeenStretch, [x, y]: Pixel): Pixel => [
  ((x + 0.5) * view.width) / camera.width - 0.5,
  ((y + 0.5) * view.height) / camera.height - 0.5,
];

/** A packed picture with its players blanked: they line up alike wherever the ball is, so they prove nothing. */
export function withoutPlayers(seen: SeenStretch, players: readonly Point[], baseLengthMm: number): Plane {
  const { view, camera } = seen;
  const data = view.data.map((luma) => Math.max(luma, UNSEEN + 1));
  const blank = ({ x, y }: Point, heightMm: number): void => {
    const [center, edge] = [0, PLAYER.radius * baseLengthMm].map((out) =>
      inSmall(seen, toPixel(camera, { x: x + out, y }, heightMm)),
    );
    const radius = pixelDistance(center, edge);
    const around = (middle: number): number[] => range(Math.ceil(middle - radius), Math.floor(middle + radius));
    for (const pixel of around(center[1]).flatMap((row) => around(center[0]).map((column): Pixel => [column, row]))) {
      if (inPicture(view, pixel) && pixelDistance(pixel, center) <= radius)
        data[pixel[1] * view.width + pixel[0]] = UNSEEN;
    }
  };
  for (const player of players) for (const height of PLAYER.heights) blank(player, height * baseLengthMm);
  return { ...view, data };
}

/** For each cell of the field, row by row, its place in the small picture if it was seen there. */
function cellsOf(seen: SeenStretch): (Pixel | undefined)[] {
  const { view, camera, board } = seen;
  const cellMm = yardMm(board) / CELLS_A_YARD;
  const half = Math.floor(board.fieldWidthMm / 2 / cellMm);
  return range(-half, half).flatMap((row) =>
    range(0, COLUMNS - 1).map((column) => {
      const point = { x: xOfYard(board, -END_ZONE_YARDS) + column * cellMm, y: row * cellMm };
      const [x, y] = inSmall(seen, toPixel(camera, point));
      const isSeen = (right: number): boolean =>
        [-0.5, 0.5].every((down) => nearestAt(view, x + right, y + down) !== UNSEEN);
      return inPicture(view, [x, y]) && isSeen(-0.5) && isSeen(0.5) ? [x, y] : undefined;
    }),
  );
}

/** How much brighter each cell is than its surroundings, as a share of them. NaN where it was not seen. */
function detailIn(view: Plane, cells: readonly (Pixel | undefined)[]): number[] {
  const lumas = cells.map((pixel) => (pixel ? sampleAt(view, ...pixel) : NaN));
  const steps = range(-DETAIL_CELLS, DETAIL_CELLS);
  const near = steps.flatMap((down) => steps.map((right) => down * COLUMNS + right)).filter((_, at) => at % 2 === 0);
  return lumas.map((luma, at) => luma && luma / median(near.map((step) => lumas[at + step]).filter(Boolean)) - 1);
}

/** Of the cells that would look different had the camera moved by `yards`: how many say it has not, and how many that it has. */
function votesOn(
  then: readonly number[],
  now: readonly number[],
  yards: number,
): Record<'all' | 'stayed' | 'moved', number> {
  const votes = { all: 0, stayed: 0, moved: 0 };
  const shift = yards * CELLS_A_YARD;
  for (let at = 0; at < then.length; at++) {
    const column = (at % COLUMNS) + shift;
    const change = column >= 0 && column < COLUMNS ? then[at + shift] - then[at] : NaN;
    if (!(Math.abs(change) > PAINT_CONTRAST)) continue;
    const share = (now[at] - then[at]) / change;
    votes.all++;
    if (Math.abs(share) < 1 / 3) votes.stayed++;
    if (Math.abs(share - 1) < 1 / 3) votes.moved++;
  }
  return votes;
}

/**
 * Whether a picture surely shows the same yards in the same places. Lines and ticks repeat, so only what does not can
 * tell: numbers, logos and end zones. With too little of those in view, it is not the same.
 */
export function isSameStretch(seen: SeenStretch, view: Plane): boolean {
  if (view.width !== seen.view.width || view.height !== seen.view.height) return false;
  const cells = cellsOf(seen);
  const [then, now] = [seen.view, view].map((each) => detailIn(each, cells));
  return [-10, -5, 5, 10].every((yards) => {
    const { all, stayed, moved } = votesOn(then, now, yards);
    return stayed >= Math.max(FEWEST_CELLS, LEAST_SHARE_IN_PLACE * all) && moved <= MOST_SHARE_MOVED * all;
  });
}
