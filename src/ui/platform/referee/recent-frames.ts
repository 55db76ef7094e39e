import type { Sight } from '../../../engine/referee/types';
import { cheapest } from '../../../geometry';
import type { Ruling } from '../../../rules/core';
import { i420Bytes, yuvPicture, type Picture } from '../../../vision/image/picture';
import { frameBuffers } from '../../../vision/kernel/frame-memory';
import type { FeedFrame } from '../video/feed';
import { createPictureMaker } from '../video/frame-picture';
import type { FrozenFrame } from './referee-messages';

/** About 24 frames of 1080p: a fall is called some tenths of a second after its last upright frame. */
const MEMORY_BYTES = 75e6;
const MOST_FRAMES = 30;

type KeptFrame = { readonly picture: Picture; readonly sight: Sight; readonly matrix?: VideoMatrixCoefficients };

async function toBitmap(picture: Picture, matrix: VideoMatrixCoefficients = 'bt709'): Promise<ImageBitmap> {
  const { width, height } = picture;
  const packed = yuvPicture(new Uint8Array(i420Bytes(width, height)), width, height);
  for (const channel of ['luma', 'cb', 'cr'] as const) {
    const { data, offset, stepX, stepY } = picture[channel];
    const into = packed[channel];
    for (let row = 0, to = into.offset; row < into.height; row++, to += into.width) {
      const start = offset + row * stepY;
      if (stepX === 1) into.data.set(data.subarray(start, start + into.width), to);
      else for (let column = 0; column < into.width; column++) into.data[to + column] = data[start + column * stepX];
    }
  }
  const fullRange = picture.luma.gain !== undefined;
  const frame = new VideoFrame(packed.luma.data, {
    format: 'I420',
    codedWidth: width,
    codedHeight: height,
    timestamp: 0,
    colorSpace: { matrix, fullRange, primaries: 'bt709', transfer: 'iec61966-2-1' },
  });
  return createImageBitmap(frame).finally(() => frame.close());
}

/**
 * The last few pictures, so that a call can show its own frame. Each frame has to be copied out anyway, and copying
 * it into a ring in the kernel's memory costs no more; holding the frames themselves would starve the camera.
 */
export class RecentFrames {
  private buffers: Uint8Array[] = [];
  private slots: KeptFrame[] = [];
  private next = 0;
  private readonly makePicture = createPictureMaker((bytes) => this.nextBuffer(bytes));

  private nextBuffer(bytes: number): Uint8Array {
    if (this.buffers[0]?.length !== bytes) {
      this.buffers = frameBuffers(bytes, Math.min(MOST_FRAMES, Math.ceil(MEMORY_BYTES / bytes)));
      this.slots = [];
      this.next = 0;
    }
    return this.buffers[this.next];
  }

  /** Copies the frame and closes it, then keeps it with what `see` makes of it. */
  async look({ frame, orientation }: FeedFrame, see: (picture: Picture) => Sight): Promise<Sight> {
    const { matrix } = frame.colorSpace;
    const picture = await this.makePicture(frame, orientation).finally(() => frame.close());
    const sight = see(picture);
    this.slots[this.next] = { picture, sight, ...((matrix === 'smpte170m' || matrix === 'bt470bg') && { matrix }) };
    this.next = (this.next + 1) % this.buffers.length;
    return sight;
  }

  async freeze(ruling: Ruling): Promise<FrozenFrame | undefined> {
    const nearest = cheapest(this.slots, ({ sight }) => Math.abs(sight.time - ruling.time));
    if (nearest?.sight.calibration.status !== 'ready') return undefined;
    const { picture, sight, matrix } = nearest;
    const { time, bases } = sight;
    const table = nearest.sight.calibration;
    return { picture: await toBitmap(picture, matrix), time, bases, table, ruling };
  }
}
