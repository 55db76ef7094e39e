import { distance, toBoard, toPixel, type Camera, type Point } from '../../src/geometry';
import { i420Bytes, yuvPicture, type Picture } from '../../src/vision/image/picture';
import { nearestAt } from '../../src/vision/image/sampling';

export const MARKER_COLORS = {
  red: [80, 100, 205],
  white: [215, 128, 128],
  black: [28, 128, 128],
  brown: [75, 110, 150],
};

/** A copy of a picture as a later frame would be: with fresh noise, and a change of exposure. */
export function retaken(source: Picture, normal: (sigma: number) => number, gain = 1): Picture {
  const picture = yuvPicture(new Uint8Array(i420Bytes(source.width, source.height)), source.width, source.height);
  const noise = Array.from({ length: 9973 }, () => normal(2.5));
  for (const name of ['luma', 'cb', 'cr'] as const) {
    const { data, offset, width, height } = picture[name];
    for (let at = 0; at < width * height; at++) {
      const value = nearestAt(source[name], at % width, Math.floor(at / width));
      data[offset + at] = Math.min(255, value * (name === 'luma' ? gain : 1) + noise[at % noise.length] + 0.5);
    }
  }
  return picture;
}

/** Paints a flat disc on the board, with an edge as soft as a pixel. */
export function paintMarker(picture: Picture, camera: Camera, at: Point, radiusMm: number, color: readonly number[]) {
  const [column, row] = toPixel(camera, at);
  (['luma', 'cb', 'cr'] as const).forEach((name, channel) => {
    const [{ data, offset, stepY }, scale] = [picture[name], channel === 0 ? 1 : 2];
    const reach = Math.ceil((3 * radiusMm) / scale) + 2;
    for (let y = Math.round(row / scale) - reach; y <= row / scale + reach; y++) {
      for (let x = Math.round(column / scale) - reach; x <= column / scale + reach; x++) {
        const point = toBoard(camera, [x * scale + (scale - 1) / 2, y * scale + (scale - 1) / 2]);
        const share = Math.max(0, Math.min(1, 0.5 + (radiusMm - distance(point, at)) / scale));
        data[offset + x + y * stepY] += Math.round(share * (color[channel] - data[offset + x + y * stepY]));
      }
    }
  });
  return picture;
}
