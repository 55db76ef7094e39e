import {
  fullRange,
  i420Bytes,
  rgbaPicture,
  rotated,
  yuvPicture,
  type Picture,
  type Plane,
  type PlaneLayout,
} from '../../../vision/image/picture';

/** What turns stored pixels upright: clockwise degrees, then a left-right mirror. */
export type Orientation = { readonly rotation: 0 | 90 | 180 | 270; readonly flip: boolean };

/** The picture's memory is reused by the next call. The caller still owns the frame, and closes it. */
type PictureMaker = (frame: VideoFrame, orientation?: Orientation) => Promise<Picture>;

type Samples = { bits: number; isFullRange: boolean; chromaX: number; chromaY: number };

const PLANAR = /^I4(20|22|44)A?(?:P(10|12))?$/;

/** Maps every stored value to 8 bits in limited range, which is what vision is given on the command line too. */
function levels({ bits, isFullRange }: Samples, isChroma: boolean): Uint8ClampedArray {
  const count = 2 ** bits;
  return Uint8ClampedArray.from({ length: count }, (_, value) => {
    if (!isFullRange) return (value * 256) / count;
    return isChroma ? 128 + (224 * (value - count / 2)) / (count - 1) : 16 + (219 * value) / (count - 1);
  });
}

function repack(data: Uint8Array, layout: PlaneLayout, samples: Samples, into: Picture): Picture {
  const bytes = samples.bits > 8 ? 2 : 1;
  const source = bytes === 2 ? new Uint16Array(data.buffer, 0, data.length >> 1) : data;
  const interleaved = layout.length === 2;
  [into.luma, into.cb, into.cr].forEach(({ data: target, offset, width, height }, plane) => {
    const table = levels(samples, plane > 0);
    const stored = layout[interleaved ? Math.min(plane, 1) : plane];
    const start = stored.offset / bytes + (interleaved && plane === 2 ? 1 : 0);
    const stepX = plane === 0 ? 1 : interleaved ? 2 : samples.chromaX;
    const stepY = (stored.stride / bytes) * (plane === 0 ? 1 : samples.chromaY);
    for (let row = 0, to = offset; row < height; row++) {
      for (let column = 0, at = start + row * stepY; column < width; column++, at += stepX)
        target[to++] = table[source[at]];
    }
  });
  return into;
}

const mirror = (plane: Plane): Plane => ({
  ...plane,
  offset: plane.offset + (plane.width - 1) * plane.stepX,
  stepX: -plane.stepX,
});

function upright(stored: Picture, { rotation, flip }: Orientation): Picture {
  const picture = rotated(stored, rotation);
  return flip ? { ...picture, luma: mirror(picture.luma), cb: mirror(picture.cb), cr: mirror(picture.cr) } : picture;
}

function reusedBuffer(): (bytes: number) => Uint8Array {
  let buffer = new Uint8Array(0);
  return (bytes) => (buffer.length === bytes ? buffer : (buffer = new Uint8Array(bytes)));
}

/**
 * Turns frames of any pixel format into pictures, which lie in what `pictureBuffer` gives.
 * The usual formats cost one copy and no conversion.
 */
export function createPictureMaker(pictureBuffer: (bytes: number) => Uint8Array = reusedBuffer()): PictureMaker {
  const copyBuffer = reusedBuffer();
  let canvas: OffscreenCanvas | undefined;

  // A frame held by the graphics card, such as 10-bit HEVC, may offer no format to copy.
  function throughCanvas(frame: VideoFrame, width: number, height: number): Picture {
    if (canvas?.width !== width || canvas.height !== height) canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    context.drawImage(frame, 0, 0, width, height);
    const scratch = pictureBuffer(i420Bytes(width, height));
    return rgbaPicture(context.getImageData(0, 0, width, height).data, width, height, { scratch });
  }

  async function stored(frame: VideoFrame): Promise<Picture> {
    const { width, height } = frame.visibleRect!;
    const format: string = frame.format ?? '';
    const [, chroma, bits = '8'] = PLANAR.exec(format) ?? [];
    const isRgb = /^(RGB|BGR)[AX]$/.test(format);
    if (!chroma && !isRgb && format !== 'NV12') return throughCanvas(frame, width, height);

    const isFullRange = frame.colorSpace.fullRange === true;
    if (['I420', 'I420A', 'NV12'].includes(format)) {
      const buffer = pictureBuffer(frame.allocationSize());
      const picture = yuvPicture(buffer, width, height, await frame.copyTo(buffer));
      return isFullRange ? fullRange(picture) : picture;
    }

    const data = copyBuffer(frame.allocationSize());
    const layout = await frame.copyTo(data);
    const scratch = pictureBuffer(i420Bytes(width, height));
    if (isRgb)
      return rgbaPicture(data, width, height, { blueFirst: format[0] === 'B', stride: layout[0].stride, scratch });
    const samples = {
      bits: Number(bits),
      isFullRange,
      chromaX: chroma === '44' ? 2 : 1,
      chromaY: chroma === '44' || chroma === '22' ? 2 : 1,
    };
    return repack(data, layout, samples, yuvPicture(scratch, width, height));
  }

  return async (frame, orientation) => {
    const picture = await stored(frame);
    return orientation ? upright(picture, orientation) : picture;
  };
}
