import type { OpenedVideo, VideoFrameAt } from './frames';

type Terminal = { readonly isTTY?: boolean; write(text: string): unknown };

const BAR_CELLS = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

function progressLine(label: string, { frameCount, durationS }: OpenedVideo, frame: number, time: number): string {
  const share = frameCount ? frame / frameCount : durationS ? time / durationS : undefined;
  if (share === undefined) return `${label} frame ${frame}`;
  const done = Math.min(1, share);
  const bar = '#'.repeat(Math.round(done * BAR_CELLS)).padEnd(BAR_CELLS, '-');
  return `${label} [${bar}] ${Math.round(100 * done)}%  frame ${frame}`;
}

/** The video's frames, with a progress bar on standard error where that is a terminal. */
export async function* framesWithProgress(
  video: OpenedVideo,
  label: string,
  terminal: Terminal = process.stderr,
): AsyncGenerator<VideoFrameAt> {
  if (!terminal.isTTY) return yield* video.frames();
  let count = 0;
  let drawnAtMs = -Infinity;
  try {
    for await (const frame of video.frames()) {
      count++;
      if (performance.now() - drawnAtMs >= REDRAW_MS) {
        drawnAtMs = performance.now();
        terminal.write(CLEAR_LINE + progressLine(label, video, count, frame.time));
      }
      yield frame;
    }
  } finally {
    terminal.write(CLEAR_LINE);
  }
}
