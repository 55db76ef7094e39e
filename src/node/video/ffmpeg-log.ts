import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { PictureSize } from '../../geometry';

export type FrameNote = PictureSize & { readonly timeUs: number | undefined; readonly pixelAspect?: number };

type FfmpegLog = {
  /** What the `showinfo` filter said of the next frame; nothing once ffmpeg has ended. */
  nextFrame(): Promise<FrameNote | undefined>;
  endedEarly: boolean;
  lastError?: string;
};

// Anchored, so that a file's name or title, which ffmpeg echoes, cannot pass for one of these lines.
const FRAME = /^\[Parsed_showinfo_\d+ @ \w+\] \[info\] n: *\d+ pts: *(-?\d+|NOPTS) .* s:(\d+)x(\d+) /;
const PIXEL_ASPECT = / sar:([1-9]\d*)\/([1-9]\d*) /;
const FAULT = /^(?:\[[^\]]+ @ \w+\] )*\[(warning|error|fatal)\] (.*)/;
const ENDED_EARLY = /partial file|ended prematurely|^Packet corrupt|^overread|^EOI missing/;

/** Follows ffmpeg's standard error: raw video carries no timestamps, so they come this way. */
export function followLog(stderr: Readable): FfmpegLog {
  const notes: FrameNote[] = [];
  let closed = false;
  let wake = (): void => {};
  const log: FfmpegLog = {
    endedEarly: false,
    async nextFrame() {
      if (notes.length === 0 && !closed) await new Promise<void>((resolve) => (wake = resolve));
      return notes.shift();
    },
  };
  const lines = createInterface({ input: stderr });
  lines.on('line', (line) => {
    const frame = FRAME.exec(line);
    if (frame) {
      const [timeUs, width, height] = frame.slice(1).map(Number);
      const aspect = PIXEL_ASPECT.exec(line);
      const pixelAspect = aspect ? Number(aspect[1]) / Number(aspect[2]) : undefined;
      notes.push({ timeUs: Number.isNaN(timeUs) ? undefined : timeUs, width, height, pixelAspect });
      return wake();
    }
    const [, level, message] = FAULT.exec(line) ?? [];
    if (message && ENDED_EARLY.test(message)) log.endedEarly = true;
    if (message && level !== 'warning') log.lastError = message;
  });
  lines.on('close', () => {
    closed = true;
    wake();
  });
  return log;
}
