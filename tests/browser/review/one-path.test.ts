import { expect, it } from 'vitest';
import { pixelsApart } from '../../support/pictures';
import {
  anamorphicOnItsSide,
  fadedIn,
  firstBytes,
  reEncoded,
  resized,
  saved,
  unfinished,
} from '../../support/saved-as';
import { benchClip, button, chooseFile } from '../support/play';
import { sharedApp } from '../support/shared-app';
import { openInBooth, reviewOnCommandLine, sharedParts } from './support';

const app = sharedApp();
const LONG = 900_000;
const CUT_OFF = /is cut off or damaged/;

/** Judges a video in both places, and holds them to the same frames, call and warning. */
async function judged(video: string, setup: object) {
  const setupFile = saved('setup.json', JSON.stringify(setup));
  const { record, stderr } = await reviewOnCommandLine(video, setupFile);

  const page = await openInBooth(app, video);
  await page.getByText(/^Frame 1 \//).waitFor();
  await chooseFile(page, 'Use a set-up file', setupFile);
  await button(page, 'Call on the field').waitFor({ timeout: 600_000 });
  const isWarned = await page.getByText(CUT_OFF).isVisible();
  const part = await sharedParts(page);
  const kept = part('record.json');
  const [inBooth, onCommandLine] = [kept, record].map(({ frames, ruling, cutOff }) => ({
    times: frames.map(({ time }) => time),
    call: [ruling.kind, ruling.bases, ruling.certain, cutOff],
  }));
  expect(inBooth).toEqual(onCommandLine);
  expect(kept.ruling.spotYard).toBeCloseTo(record.ruling.spotYard, 1);
  expect(stderr).toMatch(isWarned ? CUT_OFF : /^$/);
  return { page, record, kept, isWarned, sharedSetup: part('setup.json') };
}

function expectTrue({ ruling }, truth, lateS = 0) {
  expect(ruling).toMatchObject({ kind: truth.ruling.kind, certain: true });
  expect(Math.abs(ruling.time - lateS - truth.ruling.time)).toBeLessThanOrEqual(0.05);
  expect(Math.abs(ruling.spotYard - truth.ruling.spotYard)).toBeLessThanOrEqual(0.25);
}

it.each(['tackle-2', 'pass-1'])(
  'makes the same record of %s in the booth as on the command line',
  async (name) => {
    const { video, setup } = benchClip(name);
    const { kept, record } = await judged(video, setup);
    expect(kept).toEqual(record);
  },
  LONG,
);

it(
  'judges wide pixels, turned by a flag and with no sizes given, and keeps taps in stored pixels',
  async () => {
    const { video, setup, truth } = benchClip('sideline-2');
    const pixel = [0.75 * setup.play.holder.pixel[0], setup.play.holder.pixel[1]];
    const bare = { play: { ...setup.play, holder: { pixel } } };
    const { page, record, sharedSetup } = await judged(anamorphicOnItsSide(video), bare);
    expectTrue(record, truth);
    expect(pixelsApart(sharedSetup.play.holder.pixel, pixel)).toBeLessThan(15);
    const { width, height } = (await page.locator('[data-board]').boundingBox())!;
    expect(width / height).toBeCloseTo(16 / 9, 1);
  },
  LONG,
);

const tackle = benchClip('tackle-2');

it(
  'judges a play through a change of size',
  async () => expectTrue((await judged(resized(tackle.video), tackle.setup)).record, tackle.truth),
  LONG,
);

it(
  'judges a whole play that was encoded again, faded in from black and left unfinished, with a warning',
  async () => {
    const { record, isWarned } = await judged(unfinished(fadedIn(reEncoded(tackle.video)), 'mp4'), tackle.setup);
    expectTrue(record, tackle.truth, 0.5);
    expect(isWarned).toBe(true);
  },
  LONG,
);

it(
  'is unsure of a play whose video is cut off, and says why',
  async () => {
    const { page, record, isWarned } = await judged(firstBytes(tackle.video, 700_000), tackle.setup);
    expect(record).toMatchObject({
      ruling: { kind: 'live', certain: false },
      cutOff: expect.stringMatching(/cut off/),
    });
    expect([isWarned, await page.getByText(record.cutOff).count()]).toEqual([true, 1]);
  },
  LONG,
);
