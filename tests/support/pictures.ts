import { readFileSync } from 'node:fs';
import type { Pixel } from '../../src/geometry/point';
import { readPicture } from '../../src/node/video/frames';
import { i420Bytes, yuvPicture, type Picture } from '../../src/vision/image/picture';
import { sampleAt } from '../../src/vision/image/sampling';

/** A still board from the training generator, with mixed makes of base and a dip at midfield, and its truth. */
export async function renderedTable(number: number) {
  const stem = `fixtures/rendered-tables/table-${number}`;
  return { picture: await readPicture(`${stem}.mp4`), ...JSON.parse(readFileSync(`${stem}.json`, 'utf8')) };
}

/** A picture whose every pixel comes from a place in another, or is a color of its own. */
export function redrawn(source: Picture, from: (pixel: Pixel) => Pixel | readonly [number, number, number]): Picture {
  const { width, height } = source;
  const picture = yuvPicture(new Uint8Array(i420Bytes(width, height)), width, height);
  (['luma', 'cb', 'cr'] as const).forEach((name, channel) => {
    const [plane, scale] = [picture[name], channel === 0 ? 1 : 2];
    const inset = (scale - 1) / 2;
    for (let row = 0; row < plane.height; row++) {
      for (let column = 0; column < plane.width; column++) {
        const at = from([column * scale + inset, row * scale + inset]);
        const value =
          at.length === 3 ? at[channel] : sampleAt(source[name], (at[0] - inset) / scale, (at[1] - inset) / scale);
        plane.data[plane.offset + column + row * plane.stepY] = value + 0.5;
      }
    }
  });
  return picture;
}

export const SKIN = [140, 110, 155] as const;

/** An arm that reaches up from the bottom of the picture to a little beyond a pixel. */
export const withArm = (source: Picture, [x, y]: Pixel): Picture =>
  redrawn(source, (pixel) => (Math.abs(pixel[0] - x) < 90 && pixel[1] > y - 90 ? SKIN : pixel));

export const pixelsApart = (a: Pixel, b: Pixel): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
