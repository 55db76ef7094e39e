import { expect, it } from 'vitest';
import { fadedIn } from '../support/saved-as';
import { seriousFaults } from './support/axe';
import { playTo, withCamera, withSpy } from './support/camera';
import { benchClip, button, callPlay, chooseFile, finishedCall, placeOf, tapPixel } from './support/play';
import { sharedApp } from './support/shared-app';

const app = sharedApp();

const COUNT_WHISTLES = `globalThis.tones = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); }`;

async function openClip(name: string, saveAs = (video: string) => video) {
  const clip = benchClip(name);
  const page = await app.open('/', { prepare: withSpy });
  await chooseFile(page, 'Open a video file', saveAs(clip.video));
  await callPlay(page, clip);
  return { page, clip };
}

it('goes from the first screen to the right spot with a video file', async () => {
  const { page, clip } = await openClip('tackle-4');
  expect(await seriousFaults(page)).toEqual([]);
  await page.evaluate(COUNT_WHISTLES);
  await button(page, 'Run the play').click();

  const { words, record } = await finishedCall(page);
  expect(words).toMatch(/Tackled at the 26, gain of (0\.[89]|1(\.[012])?)$/);
  expect(Math.abs(record.ruling.spotYard - clip.truth.ruling.spotYard)).toBeLessThan(0.25);
  expect(record.frames).toHaveLength(clip.truth.frames.length);
  expect(await page.evaluate('tones')).toBeGreaterThan(0);
  await page.getByRole('img', { name: 'The frame of the call' }).waitFor();
  expect(await seriousFaults(page)).toEqual([]);
});

it('waits on the first lit frame of a video that fades in from black', async () => {
  const { page, clip } = await openClip('tackle-2', fadedIn);
  await button(page, 'Run the play').click();
  const { ruling } = (await finishedCall(page)).record;
  expect(ruling).toMatchObject({ kind: 'tackle', certain: true });
  expect(Math.abs(ruling.spotYard - clip.truth.ruling.spotYard)).toBeLessThan(0.25);
});

it('says which receivers are open when the board stops on a pass', async () => {
  const { page, clip } = await openClip('pass-3');
  await button(page, 'Run the play').click();
  const { record } = await finishedCall(page);
  expect(record.ruling.kind).toBe('may-pass');
  expect(Object.values(record.receivers).sort()).toEqual(Object.values(clip.truth.receivers).sort());
  expect(await page.getByRole('list', { name: 'Receivers' }).getByRole('listitem').count()).toBe(5);
});

it('runs the demo through the referee, and again with taps of one’s own', async () => {
  const clip = benchClip('tackle-2');
  const page = await app.open('/', { prepare: withSpy });
  await button(page, 'Watch the demo').click();
  const { words } = await finishedCall(page);
  expect(words).toMatch(/Tackled at the 29, loss of 1\.\d/);
  expect(await page.evaluate('spy.framesSent')).toBeGreaterThanOrEqual(clip.truth.frames.length);

  await button(page, 'Call it yourself').click();
  const grip = page.getByRole('slider', { name: 'Line of scrimmage' });
  await grip.hover();
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(page, [1440, 890])), { steps: 4 });
  await page.mouse.up();
  expect(Number(await grip.getAttribute('aria-valuenow'))).toBeGreaterThan(78);
  await grip.press('PageDown');
  await tapPixel(page, [500, 500]);
  await page.getByText('There is no player there').waitFor();
  await tapPixel(page, clip.setup.play.holder.pixel);
  await button(page, 'Run the play').click();
  const again = await finishedCall(page);
  expect(again.record.play.scrimmageYard).not.toBe(70);
  expect(Math.abs(again.record.ruling.spotYard - clip.truth.ruling.spotYard)).toBeLessThan(0.25);
});

it('removes, adds and swaps players by tap, and starts the next play at the spot', async () => {
  const clip = benchClip('tackle-2');
  const [otherBack, holder] = [[1452, 623], clip.setup.play.holder.pixel];
  const page = await app.open('/setup', { prepare: withCamera(clip.video) });
  await callPlay(page, clip);
  await page.getByText('22 players').click();

  await button(page, 'Remove').click();
  await tapPixel(page, otherBack);
  await page.getByText('21 players').waitFor();
  await button(page, 'Add').click();
  await tapPixel(page, otherBack);
  await page.getByText('22 players').waitFor();

  const backsFromTop = `spy.latestSight.bases.filter(({ x }) => x > 290).sort((a, b) => a.y - b.y).map(({ id }) => id)`;
  const ids = await page.evaluate<string[]>(backsFromTop);
  for (const expected of [ids.toReversed(), ids]) {
    await button(page, 'Swap two').click();
    await tapPixel(page, otherBack);
    await tapPixel(page, holder);
    await expect.poll(() => page.evaluate(backsFromTop), { timeout: 60_000 }).toEqual(expected);
  }

  await playTo(page);
  expect((await finishedCall(page)).words).toContain('Tackled at the 29');
  await button(page, 'Next play').click();
  await page.getByText(/Ball on the (28\.5|29)$/).waitFor();
});
