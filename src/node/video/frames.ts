import { spawn } from 'node:child_process';
import { CutShort } from '../../engine/review/cut-off';
import { resizedPixel, type Sizes } from '../../engine/review/stored-pixels';
import { checkVideoLimits } from '../../engine/review/video-limits';
import type { PictureSize, Pixel } from '../../geometry';
import { fitPicture, isSameSize, squareSize } from '../../vision/image/fit-picture';
import { i420Bytes, yuvPicture, type Picture } from '../../vision/image/picture';
import { frameBuffers } from '../../vision/kernel/frame-memory';
import { followLog, type FrameNote } from './ffmpeg-log';
import { FramePipe } from './frame-pipe';
import { NO_FFMPEG, probe, type ProbedFile, type VideoInfo } from './probe';

/** `time` is in seconds from the first frame. The picture's memory is reused for the next frame. */
export type VideoFrameAt = { readonly picture: Picture; readonly time: number };

export type OpenedVideo = VideoInfo & {
  /** Where the pixels are not square: the upright size of the first frame as it is stored, and as it is given. */
  readonly sizes?: Sizes;
  /** A pixel of the frames, as it is stored. */
  toStored(pixel: Pixel): Pixel;
  /**
   * Every frame once, upright and in order, with square pixels and at the size of the first. Where the file breaks off,
   * `CutShort` is thrown after the last. Each call decodes afresh, and leaving the loop stops ffmpeg.
   */
  frames(): AsyncGenerator<VideoFrameAt>;
};

type DecodedFrame = VideoFrameAt & { readonly stored: PictureSize };

/** For bare streams, which have no timestamps. */
const ASSUMED_FRAME_US = 1e6 / 30;

function ffmpegArgs({ inputArgs, isPhoto, isLimitedRangeI420, canKeepSizes, frameRateOption }: ProbedFile): string[] {
  const convert = `scale=out_range=tv${isPhoto ? ':out_color_matrix=bt709' : ''}`;
  const filters = [...(isLimitedRangeI420 ? [] : [convert]), 'format=yuv420p', 'settb=AVTB', 'showinfo=checksum=0'];
  return [
    ['-nostdin', '-hide_banner', '-nostats', '-loglevel', 'repeat+level+info'],
    inputArgs,
    ['-map', '0:V:0', '-vf', filters.join(','), frameRateOption, 'passthrough'],
    canKeepSizes ? ['-autoscale', '0'] : [],
    // A phone's JPEG may carry a depth map or a preview as a second picture.
    isPhoto ? ['-frames:v', '1'] : [],
    // Unbuffered, which spares ffmpeg a copy of every frame.
    ['-avioflags', 'direct', '-f', 'rawvideo', 'pipe:1'],
  ].flat();
}

async function* readFrames(
  path: string,
  file: ProbedFile,
  pipe: FramePipe,
  first: FrameNote,
  nextNote: () => Promise<FrameNote | undefined>,
): AsyncGenerator<DecodedFrame> {
  // Browsers and viewers show a photo pixel for pixel, whatever densities it states.
  const aspectOf = ({ pixelAspect = 1 }: FrameNote): number => (file.isPhoto ? 1 : pixelAspect);
  const size = squareSize(first, aspectOf(first));
  checkVideoLimits(path, size);
  const [buffer] = frameBuffers(i420Bytes(size.width, size.height), 1);
  let unfitted = new Uint8Array(0);
  const startUs = first.timeUs ?? 0;
  let timeUs = startUs;
  for (let note: FrameNote | undefined = first; note; note = await nextNote()) {
    const stored = file.canKeepSizes ? note : first;
    const bytes = i420Bytes(stored.width, stored.height);
    const fits = isSameSize(stored, size);
    if (!fits && unfitted.length !== bytes) unfitted = new Uint8Array(bytes);
    if (!(await pipe.fill(fits ? buffer : unfitted))) return;
    if (note !== first) timeUs = Math.max(timeUs, note.timeUs ?? timeUs + ASSUMED_FRAME_US);
    const time = (timeUs - startUs) / 1e6;
    checkVideoLimits(path, { durationS: time });
    const picture = yuvPicture(fits ? buffer : unfitted, stored.width, stored.height);
    yield { picture: fits ? picture : fitPicture(picture, aspectOf(stored), size, buffer), time, stored };
  }
}

async function* decode(path: string, file: ProbedFile): AsyncGenerator<DecodedFrame> {
  const env = { ...process.env, AV_LOG_FORCE_NOCOLOR: '1' };
  const pipe = await FramePipe.open();
  const ffmpeg = spawn('ffmpeg', ffmpegArgs(file), { stdio: ['ignore', pipe.stdout, 'pipe'], env });
  const ended = new Promise<number | null | 'not-found'>((resolve) => {
    ffmpeg.on('error', () => resolve('not-found')).on('close', resolve);
  });
  try {
    const log = followLog(ffmpeg.stderr!);
    pipe.follow(ffmpeg);
    const first = await log.nextFrame();
    if (first) yield* readFrames(path, file, pipe, first, log.nextFrame);
    pipe.close();
    const status = await ended;
    if (status === 'not-found') throw new Error(NO_FFMPEG);
    if (log.endedEarly || file.isCutOffStream) throw new CutShort(path);
    if (status !== 0 || !first)
      throw new Error(`"${path}" cannot be decoded: ${log.lastError ?? 'it holds no frames'}.`);
  } finally {
    // ffmpeg would sit out a gentler signal while it is blocked on a full pipe.
    ffmpeg.kill('SIGKILL');
    pipe.close();
    // Windows cannot move or delete the file until ffmpeg has let go of it.
    await ended;
  }
}

async function firstFrame(path: string, file: ProbedFile): Promise<DecodedFrame> {
  let first: DecodedFrame | undefined;
  for await (const frame of decode(path, file)) {
    first = frame;
    // A photo is read to its end, which is where damage shows.
    if (!file.isPhoto) break;
  }
  if (!first) throw new CutShort(path);
  return first;
}

/** Opens a video or a photo through the ffmpeg on the PATH. Every refusal is one line for the user. */
export async function openVideo(path: string): Promise<OpenedVideo> {
  const file = await probe(path);
  const first = file.hasSquarePixels || file.isPhoto ? undefined : await firstFrame(path, file);
  const sizes = first && { stored: first.stored, shown: { width: first.picture.width, height: first.picture.height } };
  return {
    isPhoto: file.isPhoto,
    frameCount: file.frameCount,
    durationS: file.durationS,
    sizes,
    toStored: (pixel) => (sizes ? resizedPixel(pixel, sizes.shown, sizes.stored) : pixel),
    frames: () => decode(path, file),
  };
}

/** A photo, or a video's first frame. */
export const readPicture = async (path: string): Promise<Picture> =>
  (await firstFrame(path, await probe(path))).picture;
