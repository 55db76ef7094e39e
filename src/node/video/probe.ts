import { execFile } from 'node:child_process';
import { open, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { CutShort, endsInsidePacket } from '../../engine/review/cut-off';
import { checkVideoLimits } from '../../engine/review/video-limits';

export type VideoInfo = {
  readonly isPhoto: boolean;
  /** What the container claims, where it does: good enough for a progress bar. */
  readonly frameCount?: number;
  readonly durationS?: number;
};

export type ProbedFile = VideoInfo & {
  /** The options with which ffmpeg opens this file, and nothing else. */
  readonly inputArgs: readonly string[];
  readonly isLimitedRangeI420: boolean;
  readonly hasSquarePixels: boolean;
  /** The one break that ffmpeg passes over without a word. */
  readonly isCutOffStream: boolean;
  /** Before 4.4, ffmpeg stretches every frame to the size of the first. */
  readonly canKeepSizes: boolean;
  /** ffmpeg 5.1 renamed `-vsync`. */
  readonly frameRateOption: '-fps_mode' | '-vsync';
};

type Stream = {
  codec_type?: string;
  codec_name?: string;
  width?: number;
  height?: number;
  sample_aspect_ratio?: string;
  pix_fmt?: string;
  color_range?: string;
  nb_frames?: string;
  disposition?: { attached_pic?: number };
};
type Report = {
  streams?: Stream[];
  format?: { duration?: string; format_name?: string; size?: string };
  library_versions?: { name: string; major: number; minor: number }[];
};

// Containers that hold their own media. Playlists (hls, concat, dash) would make ffmpeg open other files and addresses.
const CONTAINERS = 'mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,ivf,gif,yuv4mpegpipe,h264,hevc,mp3,wav,flac,aac,aiff';

// Photos are told by their first bytes: ffmpeg's own guess would read a "%d" in the name as a pattern.
const PHOTO_SIGNATURES = {
  jpeg_pipe: /^ffd8ff/,
  png_pipe: /^89504e47/,
  webp_pipe: /^52494646.{8}57454250/,
  bmp_pipe: /^424d.{8}00000000/,
  tiff_pipe: /^(49492a00|4d4d002a)/,
};
const CONTAINER_SIGNATURE = /^(.{8}66747970|1a45dfa3|52494646.{8}41564920)/;
const HEIC_SIGNATURE = /^.{8}66747970(68656963|68656978|6d696631)/;

const ENTRIES =
  'format=duration,format_name,size:stream=codec_type,codec_name,width,height,sample_aspect_ratio,pix_fmt,color_range,nb_frames' +
  ':stream_disposition=attached_pic:library_version=name,major,minor';

export const NO_FFMPEG =
  'ffmpeg (with its ffprobe) is not on the PATH. Install it with "brew install ffmpeg" on macOS, ' +
  '"winget install ffmpeg" on Windows or "sudo apt install ffmpeg" on Linux.';

async function firstBytesInHex(path: string): Promise<string> {
  const refuse = ({ code }: NodeJS.ErrnoException): never => {
    if (code === 'ENOENT' || code === 'ENOTDIR') throw new Error(`"${path}" was not found: no such file.`);
    throw new Error(
      `"${path}" cannot be read (${code === 'EACCES' || code === 'EPERM' ? 'permission denied' : code}).`,
    );
  };
  const entry = await stat(path).catch(refuse);
  if (!entry.isFile())
    throw new Error(`"${path}" is ${entry.isDirectory() ? 'a folder, ' : ''}not a video or picture file.`);
  checkVideoLimits(path, { bytes: entry.size });
  const file = await open(path).catch(refuse);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(12));
    return buffer.toString('hex', 0, bytesRead);
  } finally {
    await file.close();
  }
}

/** Checks that a file is a video or photo within the limits, without decoding it. */
export async function probe(path: string): Promise<ProbedFile> {
  const head = await firstBytesInHex(path);
  if (HEIC_SIGNATURE.test(head)) throw new Error(`"${path}" is a HEIC photo. Export it as a JPEG.`);
  const photoFormat = Object.entries(PHOTO_SIGNATURES).find(([, signature]) => signature.test(head))?.[0];
  const format = photoFormat ? ['-f', photoFormat] : ['-format_whitelist', CONTAINERS];
  const inputArgs = ['-protocol_whitelist', 'file', ...format, '-i', `file:${resolve(path)}`];
  const unreadable =
    photoFormat || CONTAINER_SIGNATURE.test(head)
      ? new CutShort(path)
      : new Error(`"${path}" is not a video or a picture.`);

  const args = ['-v', 'quiet', '-of', 'json', '-show_entries', ENTRIES, ...inputArgs];
  const { stdout } = await promisify(execFile)('ffprobe', args).catch(({ code }: NodeJS.ErrnoException) => {
    throw code === 'ENOENT' ? new Error(NO_FFMPEG) : unreadable;
  });
  const { streams = [], ...report } = JSON.parse(stdout) as Report;
  const video = streams.find((stream) => stream.codec_type === 'video' && !stream.disposition?.attached_pic);
  if (!video && streams.some((stream) => stream.codec_type === 'audio')) {
    throw new Error(`"${path}" has sound only, and no video.`);
  }
  if (!video?.width) throw unreadable;

  const durationS = photoFormat ? undefined : Number(report.format?.duration) || undefined;
  checkVideoLimits(path, { width: video.width, height: video.height, durationS });
  const library = report.library_versions?.find(({ name }) => name === 'libavformat');
  const release = library ? library.major * 1000 + library.minor : Infinity;
  return {
    isPhoto: photoFormat !== undefined,
    frameCount: photoFormat ? 1 : Number(video.nb_frames) || undefined,
    durationS,
    inputArgs,
    isLimitedRangeI420: video.pix_fmt === 'yuv420p' && video.color_range !== 'pc',
    hasSquarePixels: ['1:1', '0:1', undefined].includes(video.sample_aspect_ratio),
    isCutOffStream: report.format?.format_name === 'mpegts' && endsInsidePacket(Number(report.format.size)),
    canKeepSizes: release >= 58_076,
    frameRateOption: release < 59_027 ? '-vsync' : '-fps_mode',
  };
}
