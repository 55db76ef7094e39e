import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { untilCutOff } from '../../../src/engine/review/cut-off';
import { openVideo, readPicture } from '../../../src/node/video/frames';
import { framesWithProgress } from '../../../src/node/video/progress';
import { CARD, describeCard } from '../../support/card';
import { madeByFfmpeg, withExifOrientation, withRotationFlag } from '../../support/ffmpeg';

const card = () => madeByFfmpeg('card.mp4', CARD, '-pix_fmt yuv420p');
const cardPhoto = () => madeByFfmpeg('card.jpg', CARD, '-frames:v 1');

const folder = mkdtempSync(join(tmpdir(), 'linejudge-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

function saved(name: string, contents: string | Buffer) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

async function timesOf(path: string) {
  const times: number[] = [];
  for await (const { time } of (await openVideo(path)).frames()) times.push(time);
  return times;
}

describe('frames', () => {
  it('gives uneven timestamps as they are, from zero', async () => {
    const uneven = madeByFfmpeg(
      'uneven.mkv',
      CARD,
      ['-vf', 'settb=1/1000,setpts=N*N*10'],
      '-frames:v 5 -fps_mode passthrough -enc_time_base 1/1000 -output_ts_offset 70',
    );
    expect(await timesOf(uneven)).toEqual([0, 0.01, 0.04, 0.09, 0.16]);
  });

  it('keeps frames that share a timestamp', async () => {
    const repeated = madeByFfmpeg(
      'repeated.webm',
      CARD,
      ['-vf', 'setpts=floor(N/2)*3'],
      '-frames:v 6 -fps_mode passthrough -c:v libvpx',
    );
    expect(await timesOf(repeated)).toEqual([0, 0, 0.1, 0.1, 0.2, 0.2]);
  });

  it('loses nothing to a consumer that is slower than ffmpeg', async () => {
    let count = 0;
    for await (const _ of (await openVideo(card())).frames()) {
      if (count++ === 0) await new Promise((resolve) => setTimeout(resolve, 500));
    }
    expect(count).toBe(30);
  });

  it.each([
    [90, 64, 'top right'],
    [180, 98, 'bottom right'],
    [270, 64, 'bottom left'],
  ])('honors a rotation flag of %i degrees', async (rotation, width, corner) => {
    const picture = await readPicture(withRotationFlag(card(), rotation));
    expect(describeCard(picture)).toMatchObject({ width, white: corner });
  });

  it.each([
    [2, 98, 'top right'],
    [3, 98, 'bottom right'],
    [6, 64, 'top right'],
    [8, 64, 'bottom left'],
  ])('honors EXIF orientation %i', async (orientation, width, corner) => {
    const picture = await readPicture(saved('photo.jpg', withExifOrientation(readFileSync(cardPhoto()), orientation)));
    expect(describeCard(picture)).toMatchObject({ width, white: corner });
  });

  it.each([
    ['full.webm', '-vf scale=out_range=pc -color_range pc -pix_fmt yuv420p'],
    ['ten-bit.mkv', '-pix_fmt yuv422p10le'],
    ['odd.png', '-vf format=rgb24,crop=97:63 -frames:v 1'],
  ])('brings %s to limited range', async (name, options) => {
    const picture = await readPicture(madeByFfmpeg(name, CARD, options));
    expect(describeCard(picture)).toMatchObject({ white: 'top left', isLimitedRange: true });
  });

  // Windows allows neither ":" nor "|" in a name, and its shell has other marks to trip on.
  const LIKE_A_COMMAND = process.platform === 'win32' ? 'a&b^c.jpg' : 'concat:a|b.jpg';

  it.each(['-y', 'final é 1.jpg', 'shot%d.jpg', LIKE_A_COMMAND])('takes %s as the name of a file', async (name) => {
    copyFileSync(cardPhoto(), join(folder, name));
    expect(describeCard(await readPicture(join(folder, name))).white).toBe('top left');
  });

  it.each([...new Set([process.platform, 'win32'])])(
    'ends ffmpeg with the consumer’s loop, on %s',
    async (platform) => {
      const video = await openVideo(madeByFfmpeg('long.mp4', '-f lavfi -i color=s=640x480:d=4 -pix_fmt yuv420p'));
      let ffmpeg;
      const note = (started) => void (ffmpeg = started.process);
      subscribe('child_process', note);
      const pretense = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
      onTestFinished(() => {
        unsubscribe('child_process', note);
        pretense.mockRestore();
      });
      // Signal 0 only asks whether the process is there, on Windows too.
      const ask = () => process.kill(ffmpeg.pid, 0);
      for await (const { picture } of video.frames()) {
        expect([ffmpeg.spawnfile, ask(), picture.width]).toEqual(['ffmpeg', true, 640]);
        // Only Linux is given a socket in place of the child's own pipe.
        expect(ffmpeg.stdout === null).toBe(platform === 'linux');
        break;
      }
      expect(ask).toThrow('ESRCH');
    },
  );

  it('draws a progress bar on a terminal, and nowhere else', async () => {
    for (const isTTY of [true, false]) {
      let text = '';
      const terminal = { isTTY, write: (more: string) => (text += more) };
      for await (const _ of framesWithProgress(await openVideo(card()), 'Reviewing', terminal));
      expect(text).toMatch(isTTY ? /Reviewing \[#-+\] 3% {2}frame 1/ : /^$/);
    }
  });
});

describe('refusals', () => {
  const NOISY = '-f lavfi -i testsrc2=s=160x120:d=2 -pix_fmt yuv420p';
  const firstHalf = (path: string) => saved('half', readFileSync(path).subarray(0, readFileSync(path).length >> 1));

  it.each([
    ['a missing file', () => join(folder, 'none.mp4'), /was not found/],
    ['a folder', () => folder, /is a folder/],
    ['an empty file', () => saved('empty.mp4', ''), /is empty/],
    ['text', () => saved('notes.mp4', 'first and ten\n'.repeat(200)), /not a video/],
    ['sound', () => madeByFfmpeg('sound.m4a', '-f lavfi -i sine=d=1'), /sound only/],
    ['half an MP4', () => firstHalf(madeByFfmpeg('a.mp4', NOISY)), /cut short/],
    [
      'half an MP4 whose index comes first',
      () => firstHalf(madeByFfmpeg('a.mp4', NOISY, '-movflags +faststart')),
      /cut short/,
    ],
    ['half an MKV', () => firstHalf(madeByFfmpeg('a.mkv', NOISY)), /cut short/],
    ['half an AVI', () => firstHalf(madeByFfmpeg('a.avi', NOISY)), /cut short/],
    ['half a JPEG', () => firstHalf(madeByFfmpeg('a.jpg', NOISY, '-frames:v 1')), /cut short/],
    [
      'a picture beyond the limit',
      () => madeByFfmpeg('wide.png', '-f lavfi -i color=s=16002x16 -frames:v 1'),
      /too large/,
    ],
    [
      'a video beyond the limit',
      () => madeByFfmpeg('days.mkv', '-f lavfi -i color=s=16x16:r=1/1000 -frames:v 50'),
      /too long/,
    ],
  ])('names the cause for %s', async (_, make, cause) => {
    await expect(timesOf(make())).rejects.toThrow(cause);
  });

  it('does not follow a playlist to another file', async () => {
    copyFileSync(card(), join(folder, 'other.mp4'));
    const hls = '#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.mp4\n#EXT-X-ENDLIST\n';
    await expect(openVideo(saved('list.m3u8', hls))).rejects.toThrow(/not a video/);
    await expect(openVideo(saved('list.mp4', 'ffconcat version 1.0\nfile other.mp4\n'))).rejects.toThrow(/not a video/);
  });

  it('takes what there is of a recording that never stated its length, and says that it breaks off', async () => {
    const video = await openVideo(firstHalf(madeByFfmpeg('live.webm', NOISY, '-c:v libvpx -live 1')));
    const onCutOff = vi.fn();
    let count = 0;
    for await (const _ of untilCutOff(video.frames(), onCutOff)) count++;
    expect(count).toBeGreaterThan(10);
    expect(onCutOff).toHaveBeenCalledOnce();
  });

  it('says how to install ffmpeg', async () => {
    const path = card();
    vi.stubEnv('PATH', folder);
    await expect(openVideo(path)).rejects.toThrow(/ffmpeg.*not on the PATH.*brew install ffmpeg/);
  });
});
