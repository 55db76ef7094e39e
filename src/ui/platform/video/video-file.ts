import {
  BlobSource,
  Input,
  MATROSKA,
  MP4,
  MPEG_TS,
  QTFF,
  VideoSampleSink,
  WEBM,
  type InputVideoTrack,
} from 'mediabunny';
import { CutShort } from '../../../engine/review/cut-off';
import { checkVideoLimits } from '../../../engine/review/video-limits';
import type { FrameRange, PictureSize } from '../../../geometry';
import { squareSize } from '../../../vision/image/fit-picture';
import type { Picture } from '../../../vision/image/picture';
import { breaksOff } from './breaks-off';
import { readEdits, UNEDITED } from './edit-list';
import { createFrameFitter } from './fit-frame';
import { listFrames, ROUNDING_S, stretchAround, type FrameList } from './frame-list';
import { createPictureMaker, type Orientation } from './frame-picture';
import { missingCodec, NO_WEBCODECS, unreadable } from './refusals';

type FramePlace = { readonly index: number; readonly time: number };

export type VideoFile = {
  /** Of the upright picture with square pixels. Every frame is brought to this size. */
  readonly width: number;
  readonly height: number;
  /** Of the first frame as it is stored, but upright. A set-up file's pixels are these. */
  readonly storedSize: PictureSize;
  readonly orientation: Orientation;
  /** Each frame's time in seconds from the first, from the container. Times may repeat, so frames go by index. */
  readonly times: readonly number[];
  /** The file breaks off. What there is can be read, after which reading throws `CutShort`. */
  readonly isCutOff: boolean;
  /** Frames that are not yet upright, from an index on. The consumer closes each one. */
  frames(from?: number): AsyncGenerator<FramePlace & { readonly frame: VideoFrame }>;
  /** Upright pictures from an index on, in one reused buffer. */
  pictures(from?: number): AsyncGenerator<FramePlace & { readonly picture: Picture }>;
  /** These frames, and a few around them, as a file of their own. `startS` is the time here of its first frame. */
  excerpt(range: FrameRange): Promise<{ blob: Blob; startS: number }>;
  close(): void;
};

// No playlists, which would fetch other things.
const FORMATS = [MP4, QTFF, MATROSKA, WEBM, MPEG_TS];

/** The frames as they are stored, from an index on. */
async function* decodeFrom(track: InputVideoTrack, list: FrameList, from: number): ReturnType<VideoFile['frames']> {
  if (from >= list.stamps.length) return;
  const { stamps, times } = list;
  const { first, last } = stretchAround(list, from);
  let index = stamps.indexOf(stamps[from], first);
  const startS = stamps[index] - ROUNDING_S;
  // A seek lands on the last of the frames that share a time, so those are approached from the frame before.
  const seekS = stamps[index + 1] === stamps[index] ? startS : stamps[index];
  for await (const sample of new VideoSampleSink(track).samples(seekS)) {
    // A frame that the decoder dropped must not shift the numbers of those after it.
    while (index <= last && stamps[index] < sample.timestamp - ROUNDING_S) index++;
    const isWanted = sample.timestamp >= startS && index <= last && index++ >= from;
    const frame = isWanted ? sample.toVideoFrame() : undefined;
    sample.close();
    if (frame) yield { frame, index: index - 1, time: times[index - 1] };
    if (index > last) break;
  }
  yield* decodeFrom(track, list, last + 1);
}

const pixelAspectOf = ({ displayWidth, displayHeight, visibleRect }: VideoFrame): number =>
  displayWidth / displayHeight / (visibleRect!.width / visibleRect!.height);

/** Only the frames know their own size, and the shape of their pixels where the container does not say. */
async function firstShape(
  track: InputVideoTrack,
  list: FrameList,
): Promise<(PictureSize & { pixelAspect: number }) | undefined> {
  for await (const { frame } of decodeFrom(track, list, 0)) {
    const { width, height } = frame.visibleRect!;
    const pixelAspect = pixelAspectOf(frame);
    frame.close();
    return { width, height, pixelAspect };
  }
  return undefined;
}

async function describe(input: Input, file: Blob, name: string): Promise<VideoFile> {
  const refuse = async (): Promise<never> => {
    throw await unreadable(file, name);
  };
  const track = await input.getPrimaryVideoTrack().catch(refuse);
  if (!track) return refuse();
  const orientation = { rotation: await track.getRotation(), flip: await track.getFlip() };
  const upright = ({ width, height }: PictureSize): PictureSize =>
    orientation.rotation % 180 ? { width: height, height: width } : { width, height };
  const stated = { width: await track.getCodedWidth(), height: await track.getCodedHeight() };
  checkVideoLimits(name, { ...upright(stated), durationS: (await track.getDurationFromMetadata()) ?? 0 });
  if (!(await track.canDecode())) throw await missingCodec(file, name);
  const format = await input.getFormat();
  const isMp4 = format === MP4 || format === QTFF;
  const edits = isMp4 ? await readEdits(file, track.id, await track.getTimeResolution()).catch(refuse) : UNEDITED;
  const list = await listFrames(track, edits).catch(refuse);
  const { stamps, times } = list;
  if (stamps.length === 0) throw new CutShort(name);
  checkVideoLimits(name, { durationS: times.at(-1) });
  const isCutOff = await breaksOff(file, format);

  // A file whose first frame is damaged may still have others to step through.
  const opening = await firstShape(track, list).catch(() => undefined);
  const { num, den } = await track.getPixelAspectRatio();
  const isUnstated = num === den && !isMp4;
  // The stated size, since a play that is cut from a video states the same one, whichever frame it starts with.
  const size = squareSize(stated, isUnstated ? (opening?.pixelAspect ?? 1) : num / den);
  checkVideoLimits(name, size);

  async function* frames(from = 0): ReturnType<VideoFile['frames']> {
    const fit = createFrameFitter(size);
    try {
      for await (const { frame, ...place } of decodeFrom(track!, list, from))
        yield { ...place, frame: await fit(frame, isUnstated ? pixelAspectOf(frame) : num / den) };
    } catch {
      throw new CutShort(name);
    }
    if (isCutOff) throw new CutShort(name);
  }
  async function* pictures(from = 0): ReturnType<VideoFile['pictures']> {
    const makePicture = createPictureMaker();
    for await (const { frame, index, time } of frames(from)) {
      yield { picture: await makePicture(frame, orientation).finally(() => frame.close()), index, time };
    }
  }
  const excerpt: VideoFile['excerpt'] = async ({ first, last }) => {
    const stretch = stretchAround(list, first);
    if (last > stretch.last) throw new Error('Part of it was edited out.');
    const { copyStretch } = await import('./excerpt');
    const wanted = { shownFromS: stamps[stretch.first], fromS: stamps[first], toS: stamps[last] };
    const { blob, zeroS } = await copyStretch(track, orientation, wanted);
    return { blob, startS: times[first] + zeroS - stamps[first] };
  };
  const storedSize = upright(opening ?? stated);
  const close = (): void => input.dispose();
  return { ...upright(size), storedSize, orientation, times, isCutOff, frames, pictures, excerpt, close };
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
