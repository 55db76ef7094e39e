/** One channel of a picture. Sample (column, row) is `data[offset + column * stepX + row * stepY]`. */
export type Plane = {
  readonly data: Uint8Array;
  readonly offset: number;
  readonly stepX: number;
  readonly stepY: number;
  readonly width: number;
  readonly height: number;
  /** Vision works in limited range. A plane that is stored otherwise stands for `sample * gain + lift`. */
  readonly gain?: number;
  readonly lift?: number;
};

/** A frame in the decoder's own memory, with color at half size. Steps make NV12 and rotation free of copies. */
export type Picture = {
  readonly width: number;
  readonly height: number;
  readonly luma: Plane;
  readonly cb: Plane;
  readonly cr: Plane;
};

/** Where each plane lies in a buffer, as `VideoFrame.copyTo` reports it. */
export type PlaneLayout = readonly { readonly offset: number; readonly stride: number }[];

const half = (size: number): number => Math.ceil(size / 2);

export const i420Bytes = (width: number, height: number): number => width * height + 2 * half(width) * half(height);

const packedI420 = (width: number, height: number): PlaneLayout => [
  { offset: 0, stride: width },
  { offset: width * height, stride: half(width) },
  { offset: width * height + half(width) * half(height), stride: half(width) },
];

/** Views a buffer as a picture: I420 with three planes in `layout`, NV12 with two. */
export function yuvPicture(
  data: Uint8Array,
  width: number,
  height: number,
  layout: PlaneLayout = packedI420(width, height),
): Picture {
  const luma = { data, offset: layout[0].offset, stepX: 1, stepY: layout[0].stride, width, height };
  const interleaved = layout.length === 2;
  const cb = {
    data,
    offset: layout[1].offset,
    stepX: interleaved ? 2 : 1,
    stepY: layout[1].stride,
    width: half(width),
    height: half(height),
  };
  const cr = interleaved
    ? { ...cb, offset: cb.offset + 1 }
    : { ...cb, offset: layout[2].offset, stepY: layout[2].stride };
  return { width, height, luma, cb, cr };
}

/** Converts four-byte pixels to limited-range BT.709, in `scratch` when one is given. */
export function rgbaPicture(
  rgba: Uint8Array | Uint8ClampedArray,
  width: number,
  height: number,
  { blueFirst = false, stride = 4 * width, scratch = new Uint8Array(i420Bytes(width, height)) as Uint8Array } = {},
): Picture {
  const picture = yuvPicture(scratch, width, height);
  const red = blueFirst ? 2 : 0;
  const blue = 2 - red;
  for (let row = 0; row < height; row++) {
    for (let column = 0, at = row * stride; column < width; column++, at += 4) {
      scratch[row * width + column] =
        16 + ((47 * rgba[at + red] + 157 * rgba[at + 1] + 16 * rgba[at + blue] + 128) >> 8);
    }
  }
  for (let row = 0, to = 0; row < picture.cb.height; row++) {
    const below = 2 * row + 1 < height ? stride : 0;
    for (let column = 0; column < picture.cb.width; column++, to++) {
      // The mean of two diagonal pixels lies at the center of the four, for half the reads.
      const at = 2 * row * stride + 8 * column;
      const opposite = at + below + (2 * column + 1 < width ? 4 : 0);
      const r = rgba[at + red] + rgba[opposite + red];
      const g = rgba[at + 1] + rgba[opposite + 1];
      const b = rgba[at + blue] + rgba[opposite + blue];
      scratch[picture.cb.offset + to] = 128 + ((112 * b - 26 * r - 86 * g + 256) >> 9);
      scratch[picture.cr.offset + to] = 128 + ((112 * r - 102 * g - 10 * b + 256) >> 9);
    }
  }
  return picture;
}

/** The same memory, where it uses all of 0 to 255. Limited range has 219 steps of luma from 16, and 224 of color. */
export function fullRange(picture: Picture): Picture {
  const color = { gain: 224 / 255, lift: 128 * (1 - 224 / 255) };
  const luma = { ...picture.luma, gain: 219 / 255, lift: 16 };
  return { ...picture, luma, cb: { ...picture.cb, ...color }, cr: { ...picture.cr, ...color } };
}

const quarterTurn = ({ offset, stepX, stepY, width, height, ...rest }: Plane): Plane => ({
  ...rest,
  offset: offset + (height - 1) * stepY,
  stepX: -stepY,
  stepY: stepX,
  width: height,
  height: width,
});

/** The same memory, seen turned clockwise by a container's rotation. */
export function rotated(picture: Picture, clockwiseDegrees: 0 | 90 | 180 | 270): Picture {
  let turned = picture;
  for (let done = 0; done < clockwiseDegrees; done += 90) {
    const { width, height, luma, cb, cr } = turned;
    turned = { width: height, height: width, luma: quarterTurn(luma), cb: quarterTurn(cb), cr: quarterTurn(cr) };
  }
  return turned;
}
