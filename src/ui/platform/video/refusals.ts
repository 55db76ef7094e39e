import { CutShort } from '../../../engine/review/cut-off';

/** Firefox for Android has none. It can still keep a game by taps, and be a remote. */
export const NO_WEBCODECS =
  'This browser cannot read video frame by frame. Use a current Chrome, Edge or Safari, or Firefox on a computer.';

const CODEC_NAMES: Record<string, string> = {
  avc: 'H.264',
  hevc: 'HEVC (H.265)',
  vp8: 'VP8',
  vp9: 'VP9',
  av1: 'AV1',
  prores: 'ProRes',
  h264: 'H.264',
  mjpg: 'Motion JPEG',
  jpeg: 'Motion JPEG',
  ...Object.fromEntries(['mp4v', 'fmp4', 'xvid', 'divx', 'dx50'].map((code) => [code, 'MPEG-4 Part 2'])),
};

const CONVERT =
  'Convert it to an H.264 MP4 (HandBrake does this for free), or use "linejudge review" on the command line.';
const HEVC_ADVICE =
  'On an iPhone, choose Settings, Camera, Formats, Most Compatible before filming. Safari also opens HEVC.';

const codecName = (code: string): string =>
  Object.hasOwn(CODEC_NAMES, code.toLowerCase()) ? CODEC_NAMES[code.toLowerCase()] : code.trim() || 'unknown';

export const missingCodec = (name: string, code: string): Error =>
  new Error(
    `"${name}" is ${codecName(code)} video, which this browser cannot decode. ${CONVERT}${code === 'hevc' ? ` ${HEVC_ADVICE}` : ''}`,
  );

/** Says what a file is that no demuxer took, from its first bytes. */
export async function unreadable(file: Blob, name: string): Promise<Error> {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 512).arrayBuffer()));
  if (/^RIFF.{4}AVI /s.test(head)) {
    const codec = codecName(/strh.{4}vids([\w ]{4})/s.exec(head)?.[1] ?? '');
    return new Error(`"${name}" is ${codec} video in an AVI file, which browsers cannot decode. ${CONVERT}`);
  }
  if (/^(.{4}ftyp(heic|heix|mif1)|\xff\xd8\xff|\x89PNG)/s.test(head) || file.type.startsWith('image/')) {
    return new Error(`"${name}" is a photo, not a video.`);
  }
  const isContainer = head.startsWith('ftyp', 4) || head.startsWith('\x1a\x45\xdf\xa3');
  return isContainer
    ? new CutShort(name)
    : new Error(`"${name}" is not a video. Choose an MP4, MOV, WebM or MKV file.`);
}
