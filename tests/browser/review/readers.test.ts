import { buildSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { range } from '../../../src/geometry';
import { CARD } from '../../support/card';
import { madeByFfmpeg, withExifOrientation, withRotationFlag } from '../../support/ffmpeg';
import { anamorphic, edited } from '../../support/saved-as';
import { countingCard, expectBars, expectReading, SAVED_CARDS, turnedCard } from '../../support/saved-cards';
import { startApp, type App } from '../support/app';
import { chooseFile } from '../support/play';

let app: App;
let page: Page;
beforeAll(async () => {
  app = await startApp();
  const entryPoints = ['tests/browser/review/readers.page.ts'];
  const [{ text }] = buildSync({ entryPoints, bundle: true, write: false, external: ['./identify'] }).outputFiles;
  page = await app.open('/review', { prepare: (each) => each.addInitScript(text) });
});
afterAll(() => app.close());

const call = (name: string, bytes: Buffer, more?: object) =>
  page.evaluate(`${name}([${[...bytes]}], ${JSON.stringify(more)})`);
const readVideo = (path: string) => call('readVideo', readFileSync(path));
const card = () => madeByFfmpeg('card.mp4', CARD, '-pix_fmt yuv420p');

describe('the browser reads a file as the command line does', () => {
  it.each([
    [90, 64, 'top right'],
    [180, 98, 'bottom right'],
    [270, 64, 'bottom left'],
  ])('with a rotation flag of %i degrees', async (rotation, width, white) => {
    expect((await readVideo(withRotationFlag(card(), rotation)))[29]).toMatchObject({ width, white });
  });

  it.each([
    [2, 98, 'top right'],
    [3, 98, 'bottom right'],
    [6, 64, 'top right'],
    [8, 64, 'bottom left'],
  ])('with EXIF orientation %i', async (orientation, width, white) => {
    const photo = withExifOrientation(readFileSync(madeByFfmpeg('card.jpg', CARD, '-frames:v 1')), orientation);
    expect(await call('readPhoto', photo)).toEqual({ width, white, isLimitedRange: true });
  });

  it.each([
    ['full.webm', '-vf scale=out_range=pc -color_range pc -pix_fmt yuv420p'],
    ['full.mp4', '-pix_fmt yuvj420p'],
    ['full-tagged.mov', '-pix_fmt yuvj420p -colorspace bt709 -color_primaries bt709 -color_trc bt709'],
    ['ten-bit.webm', '-pix_fmt yuv420p10le'],
    ['ten-bit.mkv', '-pix_fmt yuv422p10le'],
    ['camcorder.ts', '-c:v libx264 -pix_fmt yuv420p'],
  ])('%s, in limited range', async (name, options) => {
    const cards = await readVideo(madeByFfmpeg(name, CARD, options));
    expect(cards).toHaveLength(30);
    expect(cards[0]).toEqual({ width: 98, white: 'top left', isLimitedRange: true, time: 0 });
  });

  it('with frames that share a timestamp', async () => {
    const repeated = madeByFfmpeg(
      'repeated.webm',
      CARD,
      ['-vf', 'setpts=floor(N/2)*3'],
      '-frames:v 6 -fps_mode passthrough -c:v libvpx',
    );
    expect((await readVideo(repeated)).map(({ time }) => time)).toEqual([0, 0, 0.1, 0.1, 0.2, 0.2]);
  });

  it('trimmed on a phone, which keeps the frames that were cut', async () => {
    const trimmed = madeByFfmpeg('trimmed.mov', ['-ss', '0.2', '-i', card()], '-c copy');
    expect(await readVideo(trimmed)).toHaveLength(24);
  });

  it.each(SAVED_CARDS)('with %s', async (_, make, expected) => {
    expectReading(await call('readCards', readFileSync(make())), expected);
  });

  it('with a picture of another shape between bars', async () => {
    expectBars(await call('readCards', readFileSync(turnedCard())));
  });
});

describe('a play that is cut from a video', () => {
  const cut = (path: string, first: number, last: number) => call('readCardsCut', readFileSync(path), { first, last });
  const spliced = () => edited(countingCard(), [0.1, 0.3], [0.6, 1]);

  it('keeps its wide pixels', async () => {
    expectReading(await cut(anamorphic(countingCard(), 'card.mkv'), 0, 29), { stored: '72x72' });
  });

  it('brings back no frame that was trimmed off', async () => {
    const play = await cut(edited(countingCard(), [0.5, 1]), 3, 14);
    expectReading(play, { numbers: range(15, 29) });
    expect(play.startS).toBe(0);
  });

  it('keeps its place in time after a part that was edited out', async () => {
    const play = await cut(spliced(), 8, 17);
    expectReading(play, { numbers: range(18, 29) });
    expect(play.startS).toBeCloseTo(0.2, 4);
  });

  it('is refused across such a part', async () => {
    await expect(cut(spliced(), 2, 10)).rejects.toThrow('Part of it was edited out.');
  });
});

it('cuts a play from a recording, from the key frame before it, still upright', async () => {
  const source = madeByFfmpeg('keys.mp4', CARD, '-pix_fmt yuv420p -g 10 -x264-params bframes=3:b-adapt=0');
  const cards = await call('readExcerpt', readFileSync(withRotationFlag(source, 90)), { first: 12, last: 22 });
  expect(cards.slice(0, 13).map(({ time }) => Math.round(30 * time))).toEqual(
    Array.from({ length: 13 }, (_, at) => 10 + at),
  );
  expect(cards.length).toBeLessThan(18);
  expect(cards[0].white).toBe('top right');
});

describe('the booth names the cause', () => {
  const NOISY = '-f lavfi -i testsrc2=s=160x120:d=2 -pix_fmt yuv420p';
  const WITH_SOUND = `-f lavfi -i sine=d=2 ${NOISY}`;
  const firstHalf = (path: string) => readFileSync(path).subarray(0, readFileSync(path).length >> 1);
  const made = (name: string, ...args: string[]) => readFileSync(madeByFfmpeg(name, ...args));

  it.each([
    ['an empty file', () => Buffer.alloc(0), /is empty/],
    ['text', () => Buffer.from('first and ten\n'.repeat(200)), /not a video/],
    ['a playlist', () => Buffer.from('#EXTM3U\n#EXTINF:1,\nother.mp4\n#EXT-X-ENDLIST\n'), /not a video/],
    ['sound', () => made('sound.m4a', '-f lavfi -i sine=d=1'), /sound only/],
    ['a photo', () => made('card.jpg', CARD, '-frames:v 1'), /is a photo/],
    ['half an MP4', () => firstHalf(madeByFfmpeg('a.mp4', NOISY)), /cut short/],
    [
      'half an MP4 whose index comes first',
      () => firstHalf(madeByFfmpeg('a.mp4', NOISY, '-movflags +faststart')),
      /cut off/,
    ],
    ['half an MKV', () => firstHalf(madeByFfmpeg('a.mkv', NOISY)), /cut off/],
    ['a codec that browsers lack', () => made('old.mov', CARD, '-c:v mjpeg'), /Motion JPEG.*Convert it/],
    ['an AVI', () => made('a.avi', NOISY), /MPEG-4 Part 2.*AVI.*Convert it/],
    ['a WMV', () => made('a.wmv', WITH_SOUND, '-c:v wmv2'), /WMV2 video in the WMV format.*Convert it/],
    ['an FLV', () => made('a.flv', WITH_SOUND), /Sorenson Spark video in the FLV format.*Convert it/],
    ['an MPG', () => made('a.mpg', WITH_SOUND), /MPEG-1 video in the MPG format.*Convert it/],
    ['MPEG-2 in a transport stream', () => made('a.ts', WITH_SOUND), /MPEG-2 video in the MPEG-TS format.*Convert it/],
    ['an OGV', () => made('a.ogv', WITH_SOUND), /Theora video in the Ogg format.*Convert it/],
    ['a video beyond the limit', () => made('days.mkv', '-f lavfi -i color=s=16x16:r=1/1000 -frames:v 50'), /too long/],
    ['half a play file', () => Buffer.from('PK\x03\x04 and no more'), /cut short/],
  ])('for %s', async (name, make, cause) => {
    await page.goto(app.urlOf('/review'));
    await chooseFile(page, 'Open a video', { name, mimeType: 'application/octet-stream', buffer: make() });
    const answer = page.getByRole('alert').or(page.getByText(/^Frame \d|cut off/));
    expect(await answer.first().textContent()).toMatch(cause);
  });
});
