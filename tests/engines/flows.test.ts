import { Key, until } from 'selenium-webdriver';
import { describe, expect, it } from 'vitest';
import { benchClip, type Clip } from '../browser/support/play';
import { numberedVideo, secondsAt } from '../support/numbered-video';
import { burnedIn, frameShown, pictureShown, readout } from './support/booth';
import { ENGINES } from './support/launch';
import { eventually, type Page } from './support/page';
import { sharedBrowser } from './support/shared-browser';

/** The limit is the bench's own for a right spot. */
async function expectTrueCall(page: Page, { setup: { play }, truth }: Clip, words: RegExp) {
  await eventually(() => page.text()).toContain('Review frame by frame');
  const call = await page.text('[aria-label="The call"]');
  expect(call).toMatch(words);
  expect(await page.texts('.badge')).toContain('Clear');
  const [, way, yards] = /(gain|loss) of ([\d.]+)$/.exec(call)!;
  const spotYard = play.scrimmageYard + ((way === 'gain') === (play.attack === 'right') ? +yards : -yards);
  expect(Math.abs(spotYard - truth.ruling.spotYard)).toBeLessThanOrEqual(0.25);
}

/** Takes each of these steps in a game, and waits until the controls have moved on. */
async function tap(page: Page, ...labels: string[]) {
  for (const label of labels) {
    const step = await page.on(`[data-step="${label}"]`, '', (button) => button.click().then(() => button));
    await eventually(() => until.stalenessOf(step).fn(page.driver)).toBe(true);
  }
}

const standing = async (page: Page) => [
  await page.text('[data-testid=situation]'),
  ...(await page.texts('[data-testid=score]')).map(Number),
];

describe.each(ENGINES)('%s', { timeout: 300_000 }, (engine) => {
  const browser = sharedBrowser(engine);

  it('calls the demo right', async () => {
    const page = await browser.open();
    await page.click('Watch the demo');
    await expectTrueCall(page, benchClip('tackle-2'), /^Tackled at the 29, loss of/);
  });

  it('calls a play from a video right, and steps through it in the booth', async () => {
    const clip = benchClip('tackle-4');
    const page = await browser.open();
    await page.chooseFile('Open a video file', clip.video);
    await page.click('The lines match');
    await eventually(() => page.text()).toContain('22 players: fix a mistake');
    await page.slide('Line of scrimmage', clip.setup.play.scrimmageYard);
    await page.tapPixel(clip.setup.play.holder.pixel);
    await eventually(() => page.text()).toContain('is ringed, going left');
    await page.click('Run the play');
    await expectTrueCall(page, clip, /^Tackled at the 26, gain of/);

    await page.click('Review frame by frame');
    // Until then, the video may arrive or the outlines move, which would change the picture too.
    await eventually(() => page.text()).toMatch(/Measured finely|This play has no video/);
    await eventually(() => frameShown(page)).not.toBeNaN();
    const [called, atCall] = [await frameShown(page), await pictureShown(page)];
    const seconds = parseFloat(await page.text('[data-testid=readout] span'));
    expect(Math.abs(seconds - clip.truth.ruling.time)).toBeLessThanOrEqual(0.05);

    await page.click('Back one frame');
    await eventually(() => frameShown(page)).toBe(called - 1);
    expect(await pictureShown(page)).not.toBe(atCall);
    await page.click('Forward one frame');
    await eventually(() => frameShown(page)).toBe(called);
    expect(await pictureShown(page)).toBe(atCall);
  });

  it('shows the very frame that the booth names, forward, backward and after a jump', async () => {
    // More frames than the booth keeps decoded, stored out of order.
    const frames = 900;
    const page = await browser.open('/review');
    await page.chooseFile(
      'Open a video or play file',
      numberedVideo('numbered.mp4', frames, '-c:v libx264 -x264-params bframes=3:b-adapt=0'),
    );
    async function expectFrame(index: number) {
      await eventually(() => readout(page)).toBe(`Frame ${index + 1} / ${frames}${secondsAt(index)} s`);
      expect(await burnedIn(page)).toBe(index);
    }
    await expectFrame(0);
    for (const [button, indexes] of [
      ['Forward one frame', [1, 2, 3, 4, 5]],
      ['Back one frame', [4, 3, 2, 1, 0]],
    ] as const) {
      for (const index of indexes) await page.click(button).then(() => expectFrame(index));
    }
    for (const [key, index] of [
      [Key.END, 899],
      [Key.ARROW_LEFT, 898],
      [Key.HOME, 0],
      [Key.ARROW_RIGHT, 1],
    ] as const) {
      await page.press(key);
      await expectFrame(index);
    }
  });

  it('keeps a game by taps through a reload, and plays on', async () => {
    const page = await browser.open('/new-game');
    await page.click('Tudor');
    await page.type('Home team', 'Hawks');
    await page.type('Away team', 'Bears');
    await page.click('We do, by taps');
    await page.click('Start the game');
    await tap(page, 'Heads', 'Offense first', 'Toward the right', 'Run', 'Touchdown', 'Run', 'Touchdown');
    await tap(page, 'Run', 'Tackled');
    await page.on('input[type=range]', '', (spot) => spot.sendKeys(Key.ARROW_RIGHT.repeat(10)));
    await tap(page, 'Spot it here');
    await eventually(() => standing(page)).toEqual(['Play 3 of 4 at the Bears 24', 8, 0]);

    await browser.reload();
    await eventually(() => standing(page)).toEqual(['Play 3 of 4 at the Bears 24', 8, 0]);
    await tap(page, 'Run', 'Touchdown');
    await eventually(() => page.texts('[data-testid=score]')).toEqual(['14', '0']);
  });
});
