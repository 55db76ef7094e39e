import { fullRange, rotated, yuvPicture, type Picture, type Plane } from '../../src/vision/image/picture';
import { nearestAt } from '../../src/vision/image/sampling';
import { frameBuffers } from '../../src/vision/kernel/frame-memory';

export type Storage = {
  readonly format: 'I420' | 'NV12';
  readonly rotation: 0 | 90 | 180 | 270;
  readonly isMirrored: boolean;
  readonly isFullRange: boolean;
  readonly padding: number;
  readonly inKernel: boolean;
};

const mirror = (plane: Plane): Plane => ({
  ...plane,
  offset: plane.offset + (plane.width - 1) * plane.stepX,
  stepX: -plane.stepX,
});

/** The same upright picture, stored as some camera might. The padding is white, so that reading it shows. */
export function storedAs(upright: Picture, storage: Storage): Picture {
  const { format, rotation, isMirrored, isFullRange, padding, inKernel } = storage;
  const width = rotation % 180 ? upright.height : upright.width;
  const height = rotation % 180 ? upright.width : upright.height;
  const lumaStride = width + padding;
  const colorStride = (format === 'NV12' ? width : width / 2) + padding;
  const colorBytes = (colorStride * height) / 2;
  const layout = [
    { offset: padding, stride: lumaStride },
    { offset: padding + lumaStride * height, stride: colorStride },
    { offset: padding + lumaStride * height + colorBytes, stride: colorStride },
  ].slice(0, format === 'NV12' ? 2 : 3);
  const bytes = layout.at(-1)!.offset + colorBytes;
  const data = (inKernel ? frameBuffers(bytes, 2)[1] : new Uint8Array(bytes)).fill(255);
  const stored = yuvPicture(data, width, height, layout);
  const turned = rotated(isFullRange ? fullRange(stored) : stored, rotation);
  const picture = isMirrored
    ? { ...turned, luma: mirror(turned.luma), cb: mirror(turned.cb), cr: mirror(turned.cr) }
    : turned;
  for (const name of ['luma', 'cb', 'cr'] as const) {
    const plane = picture[name];
    for (let row = 0; row < plane.height; row++) {
      for (let column = 0; column < plane.width; column++) {
        const level = nearestAt(upright[name], column, row);
        const stretched = name === 'luma' ? ((level - 16) * 255) / 219 : 128 + ((level - 128) * 255) / 224;
        const sample = isFullRange ? Math.min(255, Math.max(0, Math.round(stretched))) : level;
        data[plane.offset + column * plane.stepX + row * plane.stepY] = sample;
      }
    }
  }
  return picture;
}

/** Both formats, both ranges and all eight orientations, with and without padding, in either memory. */
export const STORAGES: Storage[] = (['I420', 'NV12'] as const).flatMap((format) =>
  ([0, 90, 180, 270] as const).flatMap((rotation) =>
    [false, true].flatMap((isMirrored) =>
      [false, true].map((isFullRange) => {
        const padding = isMirrored === isFullRange ? 0 : 13;
        return { format, rotation, isMirrored, isFullRange, padding, inKernel: isMirrored === (format === 'NV12') };
      }),
    ),
  ),
);

/** Smooth but for a fine grain, in limited range, and with no symmetry. */
export function patternedPicture(width: number, height: number, phase = 0): Picture {
  const picture = yuvPicture(new Uint8Array((3 * width * height) / 2), width, height);
  for (const [channel, plane] of [picture.luma, picture.cb, picture.cr].entries()) {
    for (let row = 0; row < plane.height; row++) {
      for (let column = 0; column < plane.width; column++) {
        const wave = Math.sin(0.21 * column + channel + phase) * Math.cos(0.13 * row + 0.05 * column);
        plane.data[plane.offset + column + row * plane.stepY] = 120 + 80 * wave + ((7 * column + 13 * row) % 17);
      }
    }
  }
  return picture;
}
