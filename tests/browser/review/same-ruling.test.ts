import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { madeByFfmpeg, withRotationFlag } from '../../support/ffmpeg';
import { benchClip, button, chooseFile } from '../support/play';
import { sharedApp } from '../support/shared-app';
import { callCards, openInBooth, readout } from './support';

const app = sharedApp();
const { video, setup, truth } = benchClip('tackle-2');
const [LONG, patiently] = [900_000, { timeout: 600_000 }];
const H264 = '-c:v libx264 -preset ultrafast -crf 17';
const SOUND = '-f lavfi -i sine=d=1.6';
const again = (name: string, ...options: (string | string[])[]) => madeByFfmpeg(name, ['-i', video], ...options);

/** Each file has several of the oddities of real ones, which keeps their number down. */
const FILES = [
  {
    what: 'a MOV filmed on its side, with sound',
    make: () => withRotationFlag(again('side.mov', SOUND, '-vf transpose=cclock', H264), 90),
  },
  {
    what: 'a full-range VP9 WebM of an odd width, with an awkward name',
    make: () =>
      again(
        '-final é 1.webm',
        '-vf crop=1910:1078:0:0,scale=out_range=pc -color_range pc -deadline realtime -cpu-used 8 -b:v 12M',
      ),
  },
  {
    what: 'a 10-bit MKV at a variable rate, whose times start late',
    make: () =>
      again(
        'uneven.mkv',
        ['-vf', "select='mod(n,7)-3'"],
        '-fps_mode passthrough -output_ts_offset 95 -pix_fmt yuv420p10le',
        H264,
      ),
  },
  { what: 'a 4K MP4', scale: 2, make: () => again('4k.mp4', '-vf scale=3840:2160', H264) },
  {
    what: 'an HEVC MP4',
    mayLackCodec: true,
    make: () => again('hevc.mp4', '-c:v libx265 -preset ultrafast -crf 18 -tag:v hvc1 -x265-params log-level=none'),
  },
];

describe.each(FILES)('$what gives the true ruling', ({ make, scale = 1, mayLackCodec }) => {
  function files() {
    const path = make();
    const pixel = setup.play.holder.pixel.map((place) => scale * place);
    const setupPath = join(dirname(path), 'setup.json');
    writeFileSync(setupPath, JSON.stringify({ ...setup, play: { ...setup.play, holder: { pixel } } }));
    return { path, setupPath };
  }

  it(
    'on the command line',
    async () => {
      const { path, setupPath } = files();
      const command = [resolve('bin/linejudge.js'), 'review', basename(path), '--setup', setupPath, '--json'];
      const { stdout } = await promisify(execFile)(process.execPath, command, { cwd: dirname(path), maxBuffer: 1e8 });
      const { kind, time, spotYard } = JSON.parse(stdout).ruling;
      expect(kind).toBe(truth.ruling.kind);
      expect(Math.abs(time - truth.ruling.time)).toBeLessThanOrEqual(0.05);
      expect(Math.abs(spotYard - truth.ruling.spotYard)).toBeLessThanOrEqual(0.25);
    },
    LONG,
  );

  it(
    `in the browser${mayLackCodec ? ', or else the codec is named' : ''}`,
    async () => {
      const { path, setupPath } = files();
      const page = await openInBooth(app, path);
      const canDecode = () =>
        page.evaluate(async () => (await VideoDecoder.isConfigSupported({ codec: 'hvc1.1.6.L120.90' })).supported);
      if (mayLackCodec && !(await canDecode())) {
        return expect(await page.getByRole('alert').textContent()).toMatch(/HEVC.*Convert it.*Most Compatible/);
      }
      await button(page, 'Cancel').click();
      await chooseFile(page, 'Use a set-up file', setupPath);
      const call = await button(page, 'Call on the field').textContent(patiently);
      const [, change, yards] = /Tackled.*(gain|loss) of (\d+(?:\.\d)?)/.exec(call) ?? [];
      const gain = (change === 'gain') === (setup.play.attack === 'right') ? Number(yards) : -Number(yards);
      // The screen rounds to a tenth of a yard.
      expect(Math.abs(setup.play.scrimmageYard + gain - truth.ruling.spotYard)).toBeLessThanOrEqual(0.3);
      await callCards(page).first().click();
      const shownS = async () => parseFloat(await readout(page).locator('+ span').textContent());
      await expect
        .poll(async () => Math.abs((await shownS()) - truth.ruling.time), { timeout: 60_000 })
        .toBeLessThan(0.09);
    },
    LONG,
  );
});
