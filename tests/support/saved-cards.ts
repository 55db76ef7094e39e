// What both readers must make of a card that was saved in each way.
import { expect } from 'vitest';
import { range } from '../../src/geometry';
import { COUNTING_CARD, type readCountingCard } from './counting-card';
import { madeByFfmpeg, withRotationFlag } from './ffmpeg';
import { anamorphic, edited, filtered, firstBytes, H264, resized, resizedH264, streamed, unfinished } from './saved-as';

export const countingCard = () => madeByFfmpeg('card.mp4', ...COUNTING_CARD, '-pix_fmt yuv420p -crf 5');

type Reading = {
  readonly frames: readonly (ReturnType<typeof readCountingCard> & { readonly time: number })[];
  readonly stored: string;
  readonly isCutOff: boolean;
};

const WHOLE = { size: '96x72', stored: '96x72', white: 'top left', numbers: range(0, 29), isCutOff: false };
const SQUEEZED = { stored: '72x72' };

const remuxed = (clip: string, name: string, options: string) => madeByFfmpeg(name, ['-i', clip], `-c copy ${options}`);
const unmarked = () => filtered(countingCard(), 'scale=72:72,setsar=0');
const markedInStream = (name: string) => remuxed(unmarked(), name, '-bsf:v h264_metadata=sample_aspect_ratio=4/3');
const indexFirst = () => filtered(countingCard(), 'null', 'card.mp4', `${H264} -g 1 -movflags +faststart`);

export const SAVED_CARDS: [string, () => string, Partial<typeof WHOLE>][] = [
  ['wide pixels in an MP4', () => anamorphic(countingCard()), SQUEEZED],
  ['wide pixels in an MKV', () => anamorphic(countingCard(), 'card.mkv'), SQUEEZED],
  ['wide pixels in a transport stream', () => anamorphic(countingCard(), 'card.ts'), SQUEEZED],
  ['wide pixels that only an MP4 states', () => remuxed(unmarked(), 'card.mp4', '-aspect 4:3'), SQUEEZED],
  ['wide pixels that only an MKV states', () => remuxed(unmarked(), 'card.mkv', '-aspect 4:3'), SQUEEZED],
  ['wide pixels that only the stream in an MP4 states', () => markedInStream('card.mp4'), SQUEEZED],
  ['wide pixels that only the stream in an MKV states', () => markedInStream('card.mkv'), SQUEEZED],
  ['tall pixels', () => filtered(countingCard(), 'scale=96:64,setsar=8/9'), { stored: '96x64' }],
  [
    'wide pixels and a rotation flag',
    () => withRotationFlag(filtered(countingCard(), 'scale=48:72,setsar=2'), 90),
    { size: '72x96', stored: '72x48', white: 'top right' },
  ],
  ['a change of size in VP8', () => resized(countingCard()), {}],
  ['a change of size in H.264', () => resizedH264(countingCard()), {}],
  ['a trimmed start', () => edited(countingCard(), [0.5, 1]), { numbers: range(15, 29) }],
  ['a trimmed start and end', () => edited(countingCard(), [0.2, 0.7]), { numbers: range(6, 20) }],
  [
    'a middle that is edited out',
    () => edited(countingCard(), [0.1, 0.3], [0.6, 0.9]),
    { numbers: [...range(3, 8), ...range(18, 26)] },
  ],
  [
    'an index first, and the last frame cut off',
    () => firstBytes(indexFirst(), -10),
    { numbers: range(0, 28), isCutOff: true },
  ],
  ...(['mp4', 'mkv', 'ts'] as const).flatMap((container) => [
    [`a streamed ${container}`, () => streamed(countingCard(), container), { isLonger: true }],
    [`an unfinished ${container}`, () => unfinished(countingCard(), container), { isLonger: true, isCutOff: true }],
  ]),
];

export function expectReading({ frames, stored, isCutOff }: Reading, differences) {
  const { size, white, numbers, isLonger, ...file } = { ...WHOLE, ...differences };
  expect({ stored, isCutOff }).toEqual(file);
  const own = isLonger ? frames.slice(0, numbers.length) : frames;
  expect(own).toMatchObject(numbers.map((number, at) => ({ size, white, number, time: expect.closeTo(at / 30, 2) })));
}

/** As when a phone is turned in a call. */
export const turnedCard = () => resized(countingCard(), 'scale=48:72,setsar=1');

export function expectBars({ frames }: Reading) {
  expect(frames.slice(19, 21)).toMatchObject([
    { size: '96x72', number: 19, left: expect.closeTo(235, -1) },
    { size: '96x72', number: 20, left: 16 },
  ]);
}
