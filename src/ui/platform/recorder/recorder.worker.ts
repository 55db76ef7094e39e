import { i420Bytes } from '../../../vision/image/picture';
import type { Video } from '../storage/replay-store';
import type { FeedFrame } from '../video/feed';
import { ownCopy } from '../video/own-copy';
import { Backlog } from './backlog';
import { Take } from './take';

export type ToRecorder =
  | ({ readonly type: 'frame' } & FeedFrame)
  | { readonly type: 'snap'; readonly time: number }
  /** Without an id, the play is abandoned. */
  | { readonly type: 'end'; readonly id?: string };

export type FromRecorder =
  /** One for each frame, once the camera has its buffer back. */
  | { readonly type: 'copied' }
  | { readonly type: 'video'; readonly id: string; readonly video: Video }
  | { readonly type: 'failed'; readonly id: string; readonly message: string };

const BEFORE_SNAP_S = 0.25;
/** A snap is announced some frames after it happened. Until then frames are only copied, which costs little. */
const MEMORY_S = 1.5;
const MEMORY_BYTES = 150e6;
const BACKLOG_BYTES = 300e6;

const post = (message: FromRecorder): void => self.postMessage(message);

let recent = new Backlog<FeedFrame>();
let take: Take | undefined;
let latestTime = -Infinity;

async function keep({ frame, time, orientation }: FeedFrame): Promise<void> {
  // A paused video shows its frame again and again.
  const copy = time > latestTime ? await ownCopy(frame).catch(() => undefined) : undefined;
  frame.close();
  post({ type: 'copied' });
  if (!copy) return;
  latestTime = time;
  const framesIn = (bytes: number): number => Math.ceil(bytes / i420Bytes(copy.codedWidth, copy.codedHeight));
  if (take) return take.add({ frame: copy, time, orientation }, framesIn(BACKLOG_BYTES));
  recent.push({ frame: copy, time, orientation });
  recent.keepLatest(framesIn(MEMORY_BYTES));
  recent.dropBefore(time - MEMORY_S);
}

function end(id?: string): void {
  take?.end();
  if (id) {
    (take?.video ?? Promise.reject(new Error('The snap was missed.'))).then(
      (video) => post({ type: 'video', id, video }),
      (error: Error) => post({ type: 'failed', id, message: error.message }),
    );
  } else recent.keepLatest(0);
  take = undefined;
  latestTime = -Infinity;
}

function begin(time: number): void {
  take?.end();
  recent.dropBefore(time - BEFORE_SNAP_S);
  take = new Take(recent);
  recent = new Backlog();
}

let inOrder = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<ToRecorder>) => {
  const obey = (): Promise<void> | void =>
    data.type === 'frame' ? keep(data) : data.type === 'snap' ? begin(data.time) : end(data.id);
  inOrder = inOrder.then(obey).catch(reportError);
};
