import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { radians, type Pixel } from '../../src/geometry/point';
import { readPicture } from '../../src/node/video/frames';
import type { Lattice } from '../../src/vision/image/sampling';
import type { CropSize } from '../../src/vision/pose/crop';

const CLIP = 'fixtures/bench/clips/tackle-1';

export const POSE_MODELS = readdirSync('models').flatMap((file) => /^(.*pose.*)\.json$/.exec(file)?.[1] ?? []);

let firstFrame: ReturnType<typeof readPicture> | undefined;

/** A clip's first frame, and a lattice around each of its bases, both plain and mirrored. */
export async function realCrops(size: CropSize) {
  const { camera, base, frames } = JSON.parse(gunzipSync(readFileSync(`${CLIP}.truth.json.gz`)).toString());
  const pixelOf = (point: number[]): Pixel => {
    const [x, y, depth] = camera.axes.map((axis: number[]) =>
      axis.reduce((total, part, i) => total + part * (point[i] - camera.eyeMm[i]), 0),
    );
    return [camera.centrePx[0] + (camera.focalPx * x) / depth, camera.centrePx[1] + (camera.focalPx * y) / depth];
  };
  const lattices: Lattice[] = frames[0].bases.flatMap(({ x, y, heading }) =>
    [1, -1].map((mirror) => {
      const cos = Math.cos(radians(heading));
      const sin = Math.sin(radians(heading));
      const at = (column: number, row: number): Pixel => {
        const along = ((column - (size.width - 1) / 2) * base.lengthMm) / size.baseLength;
        const across = (mirror * (row - (size.height - 1) / 2) * base.widthMm) / size.baseWidth;
        return pixelOf([x + cos * along - sin * across, y + sin * along + cos * across, -base.heightMm]);
      };
      const first = at(0, 0);
      const stepTo = ([toX, toY]: Pixel): Pixel => [toX - first[0], toY - first[1]];
      return { first, along: stepTo(at(1, 0)), across: stepTo(at(0, 1)) };
    }),
  );
  return { picture: await (firstFrame ??= readPicture(`${CLIP}.mp4`)), lattices };
}

export const largestDifference = (a: ArrayLike<number>, b: ArrayLike<number>): number =>
  a.length === b.length ? Array.from(a).reduce((most, value, at) => Math.max(most, Math.abs(value - b[at])), 0) : NaN;
