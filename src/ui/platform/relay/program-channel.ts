import type { Orientation } from '../video/frame-picture';
import type { CoverageMessage } from './coverage-store';

/** A frame as bytes, since a `VideoFrame` cannot go to another window. */
export type SentFrame = {
  readonly type: 'frame';
  readonly data: ArrayBuffer;
  readonly init: VideoFrameBufferInit;
  readonly orientation: Orientation;
  readonly time: number;
};

/** `evidence` names the latest play that can be replayed. */
export type ToProgram = (CoverageMessage & { readonly evidence?: string; readonly hasVideo: boolean }) | SentFrame;

/** Frames go one at a time, when asked for, so a slow window never builds a queue. `shown` is the time of its last. */
export type FromProgram = { readonly type: 'hello' } | { readonly type: 'next'; readonly shown?: number };

/** Joins the tab that referees to the program windows of the same browser, with no relay between. */
export const openProgramChannel = (): BroadcastChannel => new BroadcastChannel('linejudge-program');
