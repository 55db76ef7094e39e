import { VideoSample, VideoSampleSource } from 'mediabunny';
import type { Video } from '../storage/replay-store';
import type { FeedFrame } from '../video/feed';
import { encodableCodec, finishMp4, newMp4 } from '../video/mp4-writer';
import type { Backlog } from './backlog';

/** 16 Mbit/s at 1080p, which keeps the edge of a base through 16 times magnification. */
const BITS_PER_PIXEL_SECOND = 8;
/** A jump decodes from the key frame before it. */
const KEY_FRAME_EVERY_S = 0.5;
/** A board left running is no play. */
const LONGEST_S = 120;

/** The recording of one play. It encodes its backlog as fast as it can, and catches up after the whistle. */
export class Take {
  readonly video: Promise<Video>;
  private isOver = false;
  private wake = (): void => {};

  constructor(private readonly backlog: Backlog<FeedFrame>) {
    this.video = this.encode().finally(() => {
      this.isOver = true;
      backlog.keepLatest(0);
    });
    // Nobody asks for the video of a play that was abandoned.
    this.video.catch(() => {});
  }

  /** Takes over the frame. */
  add(given: FeedFrame, mostWaiting: number): void {
    if (this.isOver) return given.frame.close();
    this.backlog.push(given);
    this.backlog.thinTo(mostWaiting);
    this.wake();
  }

  end(): void {
    this.isOver = true;
    this.wake();
  }

  private async next(): Promise<FeedFrame | undefined> {
    for (;;) {
      const given = this.backlog.shift();
      if (given || this.isOver) return given;
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  private async encode(): Promise<Video> {
    let given = await this.next();
    if (!given) throw new Error('The camera sent no frames.');
    const { time: startS, orientation } = given;
    const { codedWidth: width, codedHeight: height } = given.frame;
    const output = newMp4();
    try {
      const source = new VideoSampleSource({
        codec: await encodableCodec({ width, height }),
        bitrate: BITS_PER_PIXEL_SECOND * width * height,
        keyFrameInterval: KEY_FRAME_EVERY_S,
        sizeChangeBehavior: 'contain',
      });
      output.addVideoTrack(source, orientation);
      await output.start();
      for (; given && given.time - startS < LONGEST_S; given = await this.next()) {
        const sample = new VideoSample(given.frame, { timestamp: given.time - startS, duration: 1 / 60 });
        await source.add(sample).finally(() => sample.close());
      }
      return { blob: await finishMp4(output), startS };
    } catch (error) {
      await output.cancel();
      throw error;
    } finally {
      given?.frame.close();
    }
  }
}
