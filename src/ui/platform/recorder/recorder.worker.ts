import { expose } from 'comlink';
import { i420Bytes } from '../../../vision/image/picture';
import { createQueue } from '../state/queue';
import type { Video } from '../storage/replay-store';
import type { FeedFrame } from '../video/feed';
import { ownCopy } from '../video/own-copy';
import { Backlog } from './backlog';
import { Take } from './take';

const BEFORE_SNAP_S = 0.25;
/** A snap is announced some frames after it happened. Until then frames are only copied, which costs little. */
const MEMORY_S = 1.5;
const MEMORY_BYTES = 150e6;
const BACKLOG_BYTES = 300e6;

/** Keeps the latest frames, and from a snap on encodes them as the play's video. */
export class Recorder {
  private recent = new Backlog<FeedFrame>();
  private take: Take | undefined;
  private latestTime = -Infinity;
  private readonly inTurn = createQueue();

  /** Settles once the camera has its buffer back. */
  keep({ frame, time, orientation }: FeedFrame): Promise<void> {
    return this.inTurn(async () => {
      // A paused video shows its frame again and again.
      const copy = time > this.latestTime ? await ownCopy(frame).catch(() => undefined) : undefined;
      frame.close();
      if (!copy) return;
      this.latestTime = time;
      const framesIn = (bytes: number): number => Math.ceil(bytes / i420Bytes(copy.codedWidth, copy.codedHeight));
      if (this.take) return this.take.add({ frame: copy, time, orientation }, framesIn(BACKLOG_BYTES));
      this.recent.push({ frame: copy, time, orientation });
      this.recent.keepLatest(framesIn(MEMORY_BYTES));
      this.recent.dropBefore(time - MEMORY_S);
    });
  }

  begin(snapTime: number): Promise<void> {
    return this.inTurn(() => {
      this.take?.end();
      this.recent.dropBefore(snapTime - BEFORE_SNAP_S);
      this.take = new Take(this.recent);
      this.recent = new Backlog();
    });
  }

  async finish(): Promise<Video> {
    const take = await this.inTurn(() => this.endTake());
    if (!take) throw new Error('The snap was missed.');
    return take.video;
  }

  abandon(): Promise<void> {
    return this.inTurn(() => {
      this.endTake();
      this.recent.keepLatest(0);
    });
  }

  private endTake(): Take | undefined {
    const { take } = this;
    take?.end();
    this.take = undefined;
    this.latestTime = -Infinity;
    return take;
  }
}

expose(new Recorder());
