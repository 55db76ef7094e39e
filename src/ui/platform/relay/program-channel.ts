import type { LastPlay } from '../../../engine/relay/last-play';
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

/** `none`: the game is kept by taps. */
export type VideoStatus = 'on' | 'lost' | 'none';

/** Every `hello` gets a `beat`, so that silence always means that the referee has gone. */
export type ToProgram =
  | (Extract<CoverageMessage, { type: 'state' }> & { readonly lastPlay?: LastPlay })
  | Extract<CoverageMessage, { type: 'action' }>
  | { readonly type: 'beat'; readonly video: VideoStatus }
  | SentFrame;

/**
 * `hello` names the game that the window has, and gets the whole state if that is not the table's. Frames go one at a
 * time, when asked for, so a slow window never builds a queue. `shown` is the time of its last.
 */
export type FromProgram =
  { readonly type: 'hello'; readonly gameId?: string } | { readonly type: 'next'; readonly shown?: number };

/** Joins the tab that referees a table to the program windows of the same browser, with no relay between. */
export const openProgramChannel = (table: number): BroadcastChannel =>
  new BroadcastChannel(`linejudge-program-${table}`);
