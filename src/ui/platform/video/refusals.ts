import { CutShort } from '../../../engine/review/cut-off';

/** Firefox for Android has none. It can still keep a game by taps, and be a remote. */
export const NO_WEBCODECS =
  'This browser cannot read video frame by frame. Use a current Chrome, Edge or Safari, or Firefox on a computer.';

const CONVERT =
  'Convert it to an H.264 MP4 (HandBrake does this for free), or use "linejudge review" on the command line.';
const HEVC_ADVICE =
  'On an iPhone, choose Settings, Camera, Formats, Most Compatible before filming. Safari also opens HEVC.';

async function contentsOf(file: Blob): ReturnType<typeof import('./identify').identify> {
  // Only a refused file pays for loading this.
  const { identify } = await import('./identify');
  return identify(file).catch(() => ({ hasSound: false }));
}

function cannotPlay(name: string, codec = 'a kind of', container?: string): Error {
  const what = `${codec} video${container ? ` in the ${container} format` : ''}`;
  const advice = codec.startsWith('HEVC') ? `${CONVERT} ${HEVC_ADVICE}` : CONVERT;
  return new Error(`"${name}" is ${what}, which this browser cannot decode. ${advice}`);
}

export async function missingCodec(file: Blob, name: string): Promise<Error> {
  const { codec, container } = await contentsOf(file);
  return cannotPlay(name, codec, container);
}

/** Says what a file is in which no demuxer found a video. */
export async function unreadable(file: Blob, name: string): Promise<Error> {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  if (/^(.{4}ftyp(heic|heix|mif1)|\xff\xd8\xff|\x89PNG)/s.test(head) || file.type.startsWith('image/')) {
    return new Error(`"${name}" is a photo, not a video.`);
  }
  const { codec, container, hasSound } = await contentsOf(file);
  if (hasSound && !codec) return new Error(`"${name}" has sound only, and no video.`);
  if (head.startsWith('ftyp', 4) || head.startsWith('\x1a\x45\xdf\xa3')) return new CutShort(name);
  if (codec) return cannotPlay(name, codec, container);
  return new Error(`"${name}" is not a video. Choose an MP4, MOV, WebM or MKV file.`);
}
