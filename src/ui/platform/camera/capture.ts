type TrackProcessor = { readonly readable: ReadableStream<VideoFrame>; readonly discardedFrames?: number };
declare const MediaStreamTrackProcessor:
  (new (init: { track: MediaStreamTrack; maxBufferSize: number }) => TrackProcessor) | undefined;

/** Takes over a frame. `missed` counts those that the browser dropped since the one before. */
type TakeFrame = (frame: VideoFrame, missed: number) => void;

function throughProcessor(processor: TrackProcessor, take: TakeFrame): () => void {
  const reader = processor.readable.getReader();
  const read = async (): Promise<void> => {
    for (let discarded = 0; ;) {
      const { value: frame } = await reader.read();
      if (!frame) return;
      const missed = (processor.discardedFrames ?? 0) - discarded;
      discarded += missed;
      take(frame, missed);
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

function throughVideoElement(track: MediaStreamTrack, take: TakeFrame): () => void {
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true, ariaHidden: 'true' });
  // Safari presents no frames to an element that is not in the window.
  video.style.cssText = 'position: fixed; top: 0; width: 2px; height: 2px; opacity: 0.01; pointer-events: none';
  video.srcObject = new MediaStream([track]);
  document.body.append(video);

  let presented: number | undefined;
  const onPresented: VideoFrameRequestCallback = (_, { presentedFrames, mediaTime, presentationTime }) => {
    request = video.requestVideoFrameCallback(onPresented);
    // Firefox leaves a live stream's media time at zero.
    const timestamp = Math.round(mediaTime > 0 ? mediaTime * 1e6 : presentationTime * 1e3);
    const frame = currentFrame(video, timestamp);
    if (!frame) return;
    const missed = presentedFrames - (presented ?? presentedFrames - 1) - 1;
    presented = presentedFrames;
    take(frame, Math.max(0, missed));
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
export const captureFrames = (track: MediaStreamTrack, take: TakeFrame): (() => void) =>
  typeof MediaStreamTrackProcessor === 'undefined'
    ? throughVideoElement(track, take)
    : throughProcessor(new MediaStreamTrackProcessor({ track, maxBufferSize: 3 }), take);
