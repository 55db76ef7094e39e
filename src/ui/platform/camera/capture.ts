import { FrameClock } from '../../../engine/referee/frame-clock';
import { ownOrientation } from '../video/feed';
import type { Orientation } from '../video/frame-picture';
import { shownOrientation } from './shown-orientation';

type TrackProcessor = { readonly readable: ReadableStream<VideoFrame>; readonly discardedFrames?: number };
declare const MediaStreamTrackProcessor:
  (new (init: { track: MediaStreamTrack; maxBufferSize: number }) => TrackProcessor) | undefined;

type FrameTaker = {
  /**
   * Takes over a frame. `shown` turns it as the browser's own video would be turned, and `missed` counts those that the
   * browser dropped since the one before.
   */
  take(frame: VideoFrame, shown: Orientation, missed: number): void;
  /** Whether there is time for work that could cost a frame. */
  isAtRest(): boolean;
};

const LOOK_FOR_TURN_EVERY_MS = 1000;

function throughProcessor(processor: TrackProcessor, { take }: FrameTaker): () => void {
  const reader = processor.readable.getReader();
  const clock = new FrameClock();
  const read = async (): Promise<void> => {
    for (let discarded = 0; ;) {
      const { value: frame } = await reader.read();
      if (!frame) return;
      // Chrome counts them only from version 150.
      const byTime = Math.round(clock.framesPassed(frame.timestamp / 1e6)) - 1;
      const missed = processor.discardedFrames === undefined ? byTime : processor.discardedFrames - discarded;
      discarded += missed;
      take(frame, ownOrientation(frame), missed);
    }
  };
  // A stream that breaks shows as a stalled feed, which is restarted.
  read().catch(() => {});
  return () => void reader.cancel().catch(() => {});
}

/** Nothing, where the element has announced a frame that it cannot yet hand over. */
function currentFrame(video: HTMLVideoElement, timestamp: number): VideoFrame | undefined {
  try {
    return new VideoFrame(video, { timestamp });
  } catch (error) {
    if ((error as DOMException).name === 'InvalidStateError') return undefined;
    throw error;
  }
}

function throughVideoElement(track: MediaStreamTrack, { take, isAtRest }: FrameTaker): () => void {
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true, ariaHidden: 'true' });
  // Safari presents no frames to an element that is not in the window.
  video.style.cssText = 'position: fixed; top: 0; width: 2px; height: 2px; opacity: 0.01; pointer-events: none';
  video.srcObject = new MediaStream([track]);
  document.body.append(video);

  let seen: { readonly orientation: Orientation; readonly atMs: number } | undefined;
  function orientationOf(frame: VideoFrame): Orientation {
    if ('rotation' in frame) return ownOrientation(frame);
    const atMs = performance.now();
    if (!seen || (atMs - seen.atMs > LOOK_FOR_TURN_EVERY_MS && isAtRest()))
      seen = { atMs, orientation: shownOrientation(video, frame) ?? seen?.orientation ?? ownOrientation(frame) };
    return seen.orientation;
  }

  let presented: number | undefined;
  const onPresented: VideoFrameRequestCallback = (_, { presentedFrames, mediaTime, presentationTime }) => {
    request = video.requestVideoFrameCallback(onPresented);
    // Firefox leaves a live stream's media time at zero.
    const timestamp = Math.round(mediaTime > 0 ? mediaTime * 1e6 : presentationTime * 1e3);
    const frame = currentFrame(video, timestamp);
    if (!frame) return;
    const missed = presentedFrames - (presented ?? presentedFrames - 1) - 1;
    presented = presentedFrames;
    take(frame, orientationOf(frame), Math.max(0, missed));
  };
  let request = video.requestVideoFrameCallback(onPresented);
  video.play().catch(() => {});
  return () => {
    video.cancelVideoFrameCallback(request);
    video.srcObject = null;
    video.remove();
  };
}

/** Hands over every frame of a track, until the returned function is called. */
export const captureFrames = (track: MediaStreamTrack, taker: FrameTaker): (() => void) =>
  typeof MediaStreamTrackProcessor === 'undefined'
    ? throughVideoElement(track, taker)
    : throughProcessor(new MediaStreamTrackProcessor({ track, maxBufferSize: 3 }), taker);
