import {
  ADTS,
  BlobSource,
  EncodedPacketSink,
  FLAC,
  Input,
  MATROSKA,
  MP3,
  MP4,
  MPEG_TS,
  OGG,
  QTFF,
  VideoSampleSink,
  WAVE,
  WEBM,
  type InputVideoTrack,
} from 'mediabunny';
import { checkVideoLimits, cutShort } from '../../../engine/review/video-limits';
import type { FrameRange } from '../../../geometry';
import type { Picture } from '../../../vision/image/picture';
import { createPictureMaker, type Orientation } from './frame-picture';
import { missingCodec, NO_WEBCODECS, unreadable } from './refusals';

type FramePlace = { readonly index: number; readonly time: number };

export type VideoFile = {
  /** Of the upright picture. */
  readonly width: number;
  readonly height: number;
  readonly orientation: Orientation;
  /** Each frame's time in seconds from the first, from the container. Times may repeat, so frames go by index. */
  readonly times: readonly number[];
  /** The picture ends well before the length that the file states. What there is can still be read. */
  readonly endsEarly: boolean;
  /** Frames as they are stored, not yet upright, from an index on. The consumer closes each one. */
  frames(from?: number): AsyncGenerator<FramePlace & { readonly frame: VideoFrame }>;
  /** Upright pictures from an index on, in one reused buffer. */
  pictures(from?: number): AsyncGenerator<FramePlace & { readonly picture: Picture }>;
  /** These frames, and a few around them, as a file of their own. `startS` is the time here of its first frame. */
  excerpt(range: FrameRange): Promise<{ blob: Blob; startS: number }>;
  close(): void;
};

// No playlists, which would fetch other things. Sound formats are here only to be named as such.
const FORMATS = [MP4, QTFF, MATROSKA, WEBM, MPEG_TS, MP3, WAVE, OGG, FLAC, ADTS];

/** Less than any frame lasts, and more than a timestamp is rounded by. */
const ROUNDING_S = 1e-5;
const LONGEST_LAST_FRAME_S = 1;

/** In whole microseconds, as ffmpeg gives them, so that the booth and the command line make the same record. */
const timeOf = (stamps: readonly number[], index: number): number =>
  (Math.round(1e6 * stamps[index]) - Math.round(1e6 * stamps[0])) / 1e6;

/** Lists the frames ourselves, since a browser's recording states neither a length nor a rate. */
async function listTimestamps(track: InputVideoTrack): Promise<number[]> {
  const stamps: number[] = [];
  for await (const { timestamp } of new EncodedPacketSink(track).packets(undefined, undefined, {
    metadataOnly: true,
  })) {
    // A clip trimmed on a phone keeps the frames that were cut, at times below zero.
    if (timestamp >= 0) stamps.push(timestamp);
  }
  return stamps.sort((a, b) => a - b);
}

async function* decodeFrom(
  track: InputVideoTrack,
  stamps: readonly number[],
  from: number,
  name: string,
): ReturnType<VideoFile['frames']> {
  if (from >= stamps.length) return;
  let index = stamps.indexOf(stamps[from]);
  const startS = stamps[index] - ROUNDING_S;
  // A seek lands on the last of the frames that share a time, so those are approached from the frame before.
  const seekS = stamps[index + 1] === stamps[index] ? startS : stamps[index];
  try {
    for await (const sample of new VideoSampleSink(track).samples(seekS)) {
      // A frame that the decoder dropped must not shift the numbers of those after it.
      while (stamps[index] < sample.timestamp - ROUNDING_S) index++;
      const isWanted = sample.timestamp >= startS && index < stamps.length && index++ >= from;
      const frame = isWanted ? sample.toVideoFrame() : undefined;
      sample.close();
      if (frame) yield { frame, index: index - 1, time: timeOf(stamps, index - 1) };
    }
  } catch {
    throw cutShort(name);
  }
}

async function describe(input: Input, file: Blob, name: string): Promise<VideoFile> {
  const refuse = async (): Promise<never> => {
    throw await unreadable(file, name);
  };
  const track = await input.getPrimaryVideoTrack().catch(refuse);
  if (!track) {
    if (await input.getPrimaryAudioTrack()) throw new Error(`"${name}" has sound only, and no video.`);
    return refuse();
  }
  const orientation = { rotation: await track.getRotation(), flip: await track.getFlip() };
  const stored = [await track.getCodedWidth(), await track.getCodedHeight()];
  const [width, height] = orientation.rotation % 180 ? stored.reverse() : stored;
  const statedS = (await track.getDurationFromMetadata()) ?? 0;
  checkVideoLimits(name, { width, height, durationS: statedS });
  if (!(await track.canDecode())) {
    throw missingCodec(name, (await track.getCodec()) ?? String(await track.getInternalCodecId()));
  }
  const stamps = await listTimestamps(track).catch(refuse);
  if (stamps.length === 0) throw cutShort(name);
  const times = stamps.map((_, index) => timeOf(stamps, index));
  checkVideoLimits(name, { durationS: times.at(-1) });
  const endsEarly = statedS - stamps.at(-1)! > LONGEST_LAST_FRAME_S;

  const frames: VideoFile['frames'] = (from = 0) => decodeFrom(track, stamps, from, name);
  async function* pictures(from = 0): ReturnType<VideoFile['pictures']> {
    const makePicture = createPictureMaker();
    for await (const { frame, index, time } of frames(from)) {
      yield { picture: await makePicture(frame, orientation).finally(() => frame.close()), index, time };
    }
  }
  const excerpt: VideoFile['excerpt'] = async ({ first, last }) => {
    const { copyStretch } = await import('./excerpt');
    const { blob, keyS } = await copyStretch(track, orientation, stamps[first], stamps[last]);
    return { blob, startS: keyS - stamps[0] };
  };
  return { width, height, orientation, times, endsEarly, frames, pictures, excerpt, close: () => input.dispose() };
}

/** Opens a video in a page or a worker, reading it from disk as needed. Every refusal is a message for the user. */
export async function openVideoFile(
  file: Blob,
  name = file instanceof File ? file.name : 'The video',
): Promise<VideoFile> {
  checkVideoLimits(name, { bytes: file.size });
  if (typeof VideoDecoder === 'undefined') {
    throw new Error(isSecureContext ? NO_WEBCODECS : 'Browsers decode video only on an https or localhost address.');
  }
  const input = new Input({ source: new BlobSource(file), formats: FORMATS });
  try {
    return await describe(input, file, name);
  } catch (error) {
    input.dispose();
    throw error;
  }
}
