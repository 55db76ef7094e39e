import { clamp } from '../../../geometry';
import { ownCopy } from './own-copy';
import type { VideoFile } from './video-file';

export type FrameCache = {
  /** Moves the cursor. `onFrame` is called with that frame as soon as there is one, unless the cursor has moved on. */
  seek(index: number): void;
  close(): void;
};

/** The frame is only lent. It is `undefined` where the file is damaged. */
type OnFrame = (index: number, frame: VideoFrame | undefined) => void;

/** About 120 frames of 1080p: what a tablet can spare. */
const BUDGET_BYTES = 384e6;
const MOST_FRAMES = 600;
/** After a jump, these are decoded on the way, since the next step is as likely to be backward. */
const LEAD_IN_FRAMES = 10;
/** Decoding on through this many frames is no slower than starting again from a key frame. */
const WORTH_READING_ON = 30;

/** Keeps the frames on both sides of a cursor decoded, because a step back would otherwise decode from a key frame. */
export function createFrameCache(video: VideoFile, onFrame: OnFrame): FrameCache {
  const capacity = clamp(Math.floor(BUDGET_BYTES / (1.5 * video.width * video.height)), 8, MOST_FRAMES);
  const count = video.times.length;
  const frames = new Map<number, VideoFrame | undefined>();
  let reader: { frames: ReturnType<VideoFile['frames']>; next: number } | undefined;
  let cursor = 0;
  let low = 0;
  let high = -1;
  let isFilling = false;
  let isClosed = false;

  const isWanted = (index: number): boolean => index >= low && index <= high && !frames.has(index);

  /** The start of the run of missing frames that ends at `index`, at most `longest` back. */
  function startOfRun(index: number, longest: number): number {
    let start = index;
    while (index - start < longest && isWanted(start - 1)) start--;
    return start;
  }

  function nextToDecode(): number | undefined {
    if (isWanted(cursor))
      return reader && isWanted(reader.next) && reader.next <= cursor && cursor - reader.next < WORTH_READING_ON
        ? reader.next
        : startOfRun(cursor, LEAD_IN_FRAMES);
    if (reader && isWanted(reader.next)) return reader.next;
    for (let index = cursor; index <= high; index++) if (isWanted(index)) return index;
    // Going back means a fresh start from a key frame, so it waits until half of what lay behind is used up.
    for (let index = cursor; index >= cursor - capacity / 4; index--) {
      if (isWanted(index)) return startOfRun(index, capacity);
    }
    return undefined;
  }

  function keep(index: number, frame: VideoFrame | undefined): void {
    if (isClosed || !isWanted(index)) return frame?.close();
    frames.set(index, frame);
    if (index === cursor) onFrame(index, frame);
  }

  async function decodeToward(target: number): Promise<void> {
    if (!reader || reader.next > target || target - reader.next > WORTH_READING_ON) {
      await reader?.frames.return(undefined);
      reader = { frames: video.frames(target), next: target };
    }
    const { value } = await reader.frames.next().catch(() => ({ value: undefined }));
    if (!value || value.index > target) keep(target, undefined);
    if (!value) return void (reader = undefined);
    reader.next = value.index + 1;
    if (isWanted(value.index)) keep(value.index, await ownCopy(value.frame).catch(() => undefined));
    value.frame.close();
  }

  async function fill(): Promise<void> {
    if (isFilling) return;
    isFilling = true;
    for (let target = nextToDecode(); target !== undefined && !isClosed; target = nextToDecode()) {
      await decodeToward(target);
    }
    isFilling = false;
    if (isClosed) await reader?.frames.return(undefined);
  }

  function evict(): void {
    for (const [index, frame] of frames) {
      if (!isClosed && index >= low && index <= high) continue;
      frame?.close();
      frames.delete(index);
    }
  }

  return {
    seek(index) {
      cursor = index;
      low = Math.max(0, Math.min(cursor - Math.floor(capacity / 2), count - capacity));
      high = Math.min(count, low + capacity) - 1;
      evict();
      if (frames.has(index)) onFrame(index, frames.get(index));
      void fill();
    },
    close() {
      isClosed = true;
      evict();
      void fill();
    },
  };
}
