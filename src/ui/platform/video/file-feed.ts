import { sleep } from '../state/sleep';
import type { FeedFrame } from './feed';
import { firstLitFrame } from './opening';
import type { VideoFile } from './video-file';

type FileHost = {
  /** Takes over the frame, and settles once the referee has seen it. */
  see(frame: FeedFrame): Promise<void>;
};

export type FileFeed = {
  /** Shows the referee the frame that the file waits on, once more. */
  repeat(): Promise<void>;
  /** Feeds every frame from where it waits. Settles with whether it reached the end. */
  play(): Promise<boolean>;
  pause(): void;
  isAtStartOfOnePlay(): boolean;
  close(): void;
};

/** The first frame is shown before the clip's own time, so that the play itself starts at zero. */
const PREVIEW_TIME = -1 / 30;

const LONGEST_PLAY_S = 20;

/** Feeds a video at its own pace, or as much slower as the referee needs: no frame is ever dropped. */
export async function startFileFeed(host: FileHost, video: VideoFile): Promise<FileFeed> {
  const { orientation } = video;
  const frames = video.frames(await firstLitFrame(video));
  let next = (await frames.next()).value as { frame: VideoFrame; time: number } | undefined;
  if (!next) throw new Error('That video has no frame that this browser can decode.');
  let held: FeedFrame = { frame: next.frame.clone(), time: PREVIEW_TIME, orientation };
  let playing = false;
  let closed = false;
  let running: Promise<boolean> = Promise.resolve(false);

  async function run(): Promise<boolean> {
    let dueMs = performance.now();
    while (next && playing) {
      const { frame, time } = next;
      next = undefined;
      // It never speeds up to catch up, and it shortens long gaps in a recording.
      dueMs = Math.max(performance.now(), dueMs + 1000 * Math.min(time - held.time, 0.2));
      held.frame.close();
      held = { frame: frame.clone(), time, orientation };
      if (dueMs > performance.now() && !document.hidden) await sleep(dueMs - performance.now());
      if (closed) frame.close();
      else await host.see({ frame, time, orientation });
      next = (await frames.next()).value;
    }
    return !next && !closed;
  }

  return {
    repeat: () => host.see({ ...held, frame: held.frame.clone() }),
    play() {
      playing = true;
      return (running = running.then(run));
    },
    pause: () => void (playing = false),
    isAtStartOfOnePlay: () => held.time === PREVIEW_TIME && video.times.at(-1)! <= LONGEST_PLAY_S,
    close() {
      playing = false;
      closed = true;
      void running
        .catch(() => {})
        .then(async () => {
          next?.frame.close();
          held.frame.close();
          await frames.return(undefined);
          video.close();
        });
    },
  };
}
