import { toPixel, type Point } from '../../geometry';
import type { Picture, Plane } from '../image/picture';
import { inColorPlane, nearestAt } from '../image/sampling';
import { withKernel } from '../kernel/frame-memory';
import { KERNEL_RUNS, roomFor } from '../kernel/kernel';
import type { CameraView } from '../pose/pose-reader';

/** A square of the board's plan view. Its side is a multiple of eight. */
export type Tile = { readonly center: Point; readonly sidePx: number };

/** One channel of the finder's input. A pixel is the mean of `taps` by `taps` nearest samples. */
type Channel = { readonly plane: Required<Plane>; readonly knots: Float32Array; readonly taps: number };

/** The view is near enough affine over a block of this side. */
const BLOCK_PX = 8;

/** The place in the picture, x then y, of each block's first pixel, with one more row and column of blocks. */
function knotsOf({ camera }: CameraView, { center, sidePx }: Tile, mmPerPx: number, heightMm: number): Float32Array {
  const knots = new Float32Array(2 * (sidePx / BLOCK_PX + 1) ** 2);
  const middle = (sidePx - 1) / 2;
  for (let row = 0, to = 0; row <= sidePx; row += BLOCK_PX) {
    for (let column = 0; column <= sidePx; column += BLOCK_PX) {
      const place = { x: center.x + (column - middle) * mmPerPx, y: center.y + (row - middle) * mmPerPx };
      const [x, y] = toPixel(camera, place, heightMm);
      knots[to++] = x;
      knots[to++] = y;
    }
  }
  return knots;
}

function channelsOf({ luma, cb, cr }: Picture, knots: Float32Array): Channel[] {
  const centered = ({ gain = 1, lift = 0, ...plane }: Plane, unit: number): Required<Plane> => ({
    ...plane,
    gain: gain / unit,
    lift: (lift - 128) / unit,
  });
  const colorKnots = knots.map(inColorPlane);
  return [
    { plane: centered(luma, 64), knots, taps: 2 },
    { plane: centered(cb, 32), knots: colorKnots, taps: 1 },
    { plane: centered(cr, 32), knots: colorKnots, taps: 1 },
  ];
}

/** What the kernel's `sampleMesh` does, for one pixel. */
function meshLevel({ plane, knots, taps }: Channel, sidePx: number, column: number, row: number): number {
  const knotRow = 2 * (sidePx / BLOCK_PX + 1);
  const x = Math.floor(row / BLOCK_PX) * knotRow + 2 * Math.floor(column / BLOCK_PX);
  const y = x + 1;
  let total = 0;
  for (let tap = 0; tap < taps * taps; tap++) {
    const along = ((column % BLOCK_PX) + ((tap % taps) + 0.5) / taps - 0.5) / BLOCK_PX;
    const down = ((row % BLOCK_PX) + (Math.floor(tap / taps) + 0.5) / taps - 0.5) / BLOCK_PX;
    total += nearestAt(
      plane,
      knots[x] + (knots[x + 2] - knots[x]) * along + (knots[x + knotRow] - knots[x]) * down,
      knots[y] + (knots[y + 2] - knots[y]) * along + (knots[y + knotRow] - knots[y]) * down,
    );
  }
  return total / (taps * taps);
}

function sampleWithoutKernel(picture: Picture, knots: Float32Array, sidePx: number): Float32Array {
  const channels = channelsOf(picture, knots);
  const values = new Float32Array(3 * sidePx ** 2);
  for (let row = 0, to = 0; row < sidePx; row++) {
    for (let column = 0; column < sidePx; column++)
      for (const channel of channels) values[to++] = meshLevel(channel, sidePx, column, row);
  }
  return values;
}

function sampleInKernel(given: Picture, lumaKnots: Float32Array, sidePx: number): Float32Array {
  const { kernel, scratch, picture } = withKernel(given);
  const out = scratch + roomFor(lumaKnots.byteLength);
  for (const [index, { plane, knots, taps }] of channelsOf(picture, lumaKnots).entries()) {
    const { data, offset, stepX, stepY, width, height, gain, lift } = plane;
    new Float32Array(kernel.memory, scratch).set(knots);
    const start = data.byteOffset + offset;
    kernel.sampleMesh(start, stepX, stepY, width, height, gain, lift, scratch, sidePx, taps, out + 4 * index);
  }
  return new Float32Array(kernel.memory, out, 3 * sidePx ** 2);
}

/**
 * Samples a tile at a height above the board, as models/training/finder_task.py does.
 * The values last until the picture is next sampled.
 */
export function planView(view: CameraView, tile: Tile, mmPerPx: number, heightMm: number): Float32Array {
  const sample = KERNEL_RUNS ? sampleInKernel : sampleWithoutKernel;
  return sample(view.picture, knotsOf(view, tile, mmPerPx, heightMm), tile.sidePx);
}
