import fc from 'fast-check';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { BITS, numberedVideo, secondsAt } from '../../support/numbered-video';
import { seriousFaults } from '../support/axe';
import { button } from '../support/play';
import { sharedApp } from '../support/shared-app';
import { frameShown, openInBooth, readout } from './support';

const app = sharedApp();

/** More than the booth keeps decoded. */
const FRAMES = 900;

const numbered = (name: string, encoding: string) => numberedVideo(name, FRAMES, encoding);
const withBFrames = () => numbered('numbered.mp4', '-c:v libx264 -x264-params bframes=3:b-adapt=0');

/** The frame number that the pixels on the screen spell. */
const burnedIn = (page: Page) =>
  page.locator('[data-board] canvas').evaluate(async (canvas: HTMLCanvasElement, bits) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const { data } = canvas.getContext('2d')!.getImageData(0, canvas.height >> 1, canvas.width, 1);
    const isLit = (bit: number) => data[4 * Math.floor(((bit + 0.5) * canvas.width) / bits)] > 128;
    return Array.from({ length: bits }, (_, bit) => (isLit(bit) ? 2 ** bit : 0)).reduce((a, b) => a + b);
  }, BITS);

const KEYS = { ArrowLeft: -1, ArrowRight: 1, ',': -1, '.': 1, 'Shift+ArrowLeft': -10, 'Shift+ArrowRight': 10 };

it.each([
  ['an MP4 with B-frames', 100, withBFrames],
  ['a WebM that states no duration', 30, () => numbered('numbered.webm', '-c:v libvpx -deadline realtime -live 1')],
])('in %s, %i random steps and jumps each show the right frame and time', async (_, count, make) => {
  const page = await openInBooth(app, make(), { viewport: { width: 640, height: 640 } });
  const moves = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...Object.keys(KEYS)) },
    fc.noBias(fc.nat(FRAMES - 1)),
  );
  await page.getByText(`Frame 1 / ${FRAMES}`).waitFor();
  let index = 0;
  for (const move of fc.sample(moves, { seed: 5, numRuns: count })) {
    if (typeof move === 'number') {
      await page.getByRole('slider').fill(String((index = move)));
      await page.getByRole('slider').blur();
    } else {
      await page.keyboard.press(move);
      index = Math.min(FRAMES - 1, Math.max(0, index + KEYS[move]));
    }
    await page.waitForFunction(
      (text) => document.querySelector('[data-testid=readout]')!.textContent === text,
      `Frame ${index + 1} / ${FRAMES}${secondsAt(index)} s`,
    );
    expect(await burnedIn(page)).toBe(index);
  }
});

it('plays, shuttles and jogs a video that has no field in it', async () => {
  const page = await openInBooth(app, withBFrames());
  await page.getByText('You can still step through the video').waitFor();
  const polled = () => expect.poll(() => frameShown(page), { timeout: 60_000 });

  await page.keyboard.press(' ');
  await polled().toBeGreaterThan(20);
  await page.keyboard.press('l');
  await page.getByText('· 2×').waitFor();
  await page.keyboard.press('k');
  await button(page, /^Play$/).waitFor();
  await page.keyboard.press('End');
  await polled().toBe(FRAMES);
  await page.keyboard.press('j');
  await polled().toBeLessThan(FRAMES - 10);
  await page.keyboard.press('Home');
  await polled().toBe(1);

  const jog = (await page.getByText('‹ Jog ›').locator('..').boundingBox())!;
  await page.mouse.move(jog.x + 10, jog.y + 10);
  await page.mouse.down();
  await page.mouse.move(jog.x + 10 + 5 * 14, jog.y + 10, { steps: 7 });
  await page.mouse.up();
  await polled().toBe(6);
  expect(await burnedIn(page)).toBe(5);
  expect(await seriousFaults(page)).toEqual([]);
});

it('opens a video that is dropped on the window', async () => {
  const page = await app.open('/review', {
    prepare: (each) => each.route('**/clip', (route) => route.fulfill({ path: withBFrames() })),
  });
  await button(page, 'Open a video').waitFor();
  const dataTransfer = await page.evaluateHandle(async () => {
    const held = new DataTransfer();
    held.items.add(new File([await (await fetch('/clip')).blob()], 'dropped.mp4'));
    return held;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  expect(await readout(page).textContent()).toBe(`Frame 1 / ${FRAMES}`);
});
