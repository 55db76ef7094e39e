import { spawn } from 'node:child_process';
import { checkVideoLimits, cutShort } from '../../engine/review/video-limits';
import { i420Bytes, yuvPicture, type Picture } from '../../vision/image/picture';
import { frameBuffers } from '../../vision/kernel/frame-memory';
import { followLog } from './ffmpeg-log';
import { FramePipe } from './frame-pipe';
import { NO_FFMPEG, probe, type ProbedFile, type VideoInfo } from './probe';

/** `time` is in seconds from the first frame. The picture's memory is reused for the next frame. */
export type VideoFrameAt = { readonly picture: Picture; readonly time: number };

export type OpenedVideo = VideoInfo & {
  /** Every frame once, upright and in order. Each call decodes afresh, and leaving the loop stops ffmpeg. */
  frames(): AsyncGenerator<VideoFrameAt>;
};

/** For bare streams, which have no timestamps. */
const ASSUMED_FRAME_US = 1e6 / 30;

function ffmpegArgs({ inputArgs, isPhoto, isLimitedRangeI420, frameRateOption }: ProbedFile): string[] {
  const convert = `scale=out_range=tv${isPhoto ? ':out_color_matrix=bt709' : ''}`;
  const filters = [...(isLimitedRangeI420 ? [] : [convert]), 'format=yuv420p', 'settb=AVTB', 'showinfo=checksum=0'];
  return [
    ['-nostdin', '-hide_banner', '-nostats', '-loglevel', 'repeat+level+info'],
    inputArgs,
    ['-map', '0:V:0', '-vf', filters.join(','), frameRateOption, 'passthrough'],
    // A phone's JPEG may carry a depth map or a preview as a second picture.
    isPhoto ? ['-frames:v', '1'] : [],
    // Unbuffered, which spares ffmpeg a copy of every frame.
    ['-avioflags', 'direct', '-f', 'rawvideo', 'pipe:1'],
  ].flat();
}

async function* decode(path: string, file: ProbedFile): AsyncGenerator<VideoFrameAt> {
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
    if (first) {
      // Where the size changes midway, ffmpeg scales later frames to that of the first.
      const [buffer] = frameBuffers(i420Bytes(first.width, first.height), 1);
      const picture = yuvPicture(buffer, first.width, first.height);
      const startUs = first.timeUs ?? 0;
      for (let timeUs = startUs, isFirst = true; await pipe.fill(buffer); isFirst = false) {
        if (!isFirst) timeUs = Math.max(timeUs, (await log.nextFrame())?.timeUs ?? timeUs + ASSUMED_FRAME_US);
        const time = (timeUs - startUs) / 1e6;
        checkVideoLimits(path, { durationS: time });
        yield { picture, time };
      }
    } else pipe.close();
    const status = await ended;
    if (status === 'not-found') throw new Error(NO_FFMPEG);
    // A browser's recording states no length and often just stops, so only a file that states one can be cut short.
    if (log.endedEarly && (file.durationS || file.isPhoto)) throw cutShort(path);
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

/** Opens a video or a photo through the ffmpeg on the PATH. Every refusal is one line for the user. */
export async function openVideo(path: string): Promise<OpenedVideo> {
  const file = await probe(path);
  return {
    isPhoto: file.isPhoto,
    frameCount: file.frameCount,
    durationS: file.durationS,
    frames: () => decode(path, file),
  };
}

/** A photo, or a video's first frame. */
export async function readPicture(path: string): Promise<Picture> {
  const video = await openVideo(path);
  let first: Picture | undefined;
  for await (const { picture } of video.frames()) {
    first = picture;
    // A photo is read to its end, which is where damage shows.
    if (!video.isPhoto) break;
  }
  if (!first) throw cutShort(path);
  return first;
}
