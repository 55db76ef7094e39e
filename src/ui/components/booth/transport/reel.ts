import { clamp, frameFrom, frameNearest } from '../../../../geometry';
import { createStore, type Store } from '../../../platform/state';
import { paintUpright } from '../../../platform/video/feed';
import { createFrameCache, type FrameCache } from '../../../platform/video/frame-cache';
import type { VideoFile } from '../../../platform/video/video-file';

type ReelState = {
  /** The frame in `picture`. It follows the cursor as soon as that frame is decoded. */
  readonly index: number;
  readonly picture: 'none' | 'shown' | 'damaged';
  /** Seconds of video in a second: below zero backward, and zero when paused. */
  readonly rate: number;
};

/** After a stall, playback goes on from the same frame and skips none. */
const LONGEST_TICK_S = 0.1;

/** The frames of a video, or of a play whose video has gone, and the place in them. */
export class Reel {
  readonly state: Store<ReelState> = createStore<ReelState>({ index: 0, picture: 'none', rate: 0 });
  /** Upright, at the video's own size. */
  readonly canvas = new OffscreenCanvas(1, 1);
  private readonly cache?: FrameCache;
  private cursor = 0;
  private request = 0;

  constructor(
    readonly times: readonly number[],
    readonly video?: VideoFile,
  ) {
    if (!video) return;
    this.cache = createFrameCache(video, (index, frame) => {
      if (frame) paintUpright(this.canvas, { frame, time: times[index], orientation: video.orientation });
      else this.blank();
      this.state.update({ index, picture: frame ? 'shown' : 'damaged' });
    });
  }

  /** Setting a size clears a canvas, and Safari has had `reset()` only since 17.2. */
  private blank(): void {
    const { width } = this.canvas;
    this.canvas.width = width;
  }

  seek(index: number): void {
    this.pause();
    this.moveTo(index);
  }

  /** To the first frame in which something that happened at this time can be seen. */
  seekTime(time: number): void {
    this.seek(frameFrom(this.times, time));
  }

  step(frames: number): void {
    this.seek(this.cursor + frames);
  }

  /** To the next of these times, or the one before. */
  jump(times: readonly number[], direction: 1 | -1): void {
    const stops = [0, ...times.map((time) => frameFrom(this.times, time)), this.times.length - 1];
    const ahead = stops.map((stop) => direction * (stop - this.cursor)).filter((frames) => frames > 0);
    if (ahead.length > 0) this.step(direction * Math.min(...ahead));
  }

  play(rate: number): void {
    cancelAnimationFrame(this.request);
    const [start, end] = rate > 0 ? [0, this.times.length - 1] : [this.times.length - 1, 0];
    if (this.cursor === end) this.moveTo(start);
    let time = this.times[this.cursor];
    let lastMs = performance.now();
    const tick = (nowMs: number): void => {
      const elapsedS = clamp((nowMs - lastMs) / 1000, 0, LONGEST_TICK_S);
      lastMs = nowMs;
      if (this.state.get().index === this.cursor) {
        if (this.cursor === end) return this.pause();
        time += rate * elapsedS;
        const isPastEnd = rate * (time - this.times[end]) >= 0;
        const due = isPastEnd ? end : frameNearest(this.times, time);
        if (rate * (due - this.cursor) > 0) this.moveTo(due);
      }
      this.request = requestAnimationFrame(tick);
    };
    this.request = requestAnimationFrame(tick);
    this.state.update({ rate });
  }

  pause(): void {
    cancelAnimationFrame(this.request);
    this.state.update({ rate: 0 });
  }

  close(): void {
    this.pause();
    this.cache?.close();
    this.video?.close();
  }

  private moveTo(index: number): void {
    this.cursor = clamp(index, 0, this.times.length - 1);
    if (this.cache) this.cache.seek(this.cursor);
    else this.state.update({ index: this.cursor });
  }
}
