import type { Page } from 'playwright-core';
import { expect, it, vi } from 'vitest';
import { seriousFaults } from './support/axe';
import { asIpad, PORTRAIT, turnedPlaceOf } from './support/ipad';
import { benchClip, button } from './support/play';
import { sharedApp } from './support/shared-app';
import { runTo, startGame, stepButton, tap, winToss } from './support/table';

const app = sharedApp();
const clip = benchClip('tackle-2');
const PATIENTLY = { timeout: 120_000 };
vi.setConfig({ testTimeout: 600_000 });

const openOnIpad = (script?: string) =>
  app.open('/new-game', { viewport: PORTRAIT, prepare: asIpad(clip.video, script) });
const spoken = (page: Page) => page.evaluate<string[]>('spoken');
const isAwake = (page: Page) => page.evaluate('ipad.wakeLocks.some(({ released }) => !released)');

/** How far, on the screen, the referee's corners of the field lie from the true ones in a picture turned so. */
async function cornerMiss(page: Page, rotation: number) {
  const { camera, goalLineCornersPx } = (await page.evaluate('spy.calibration')) ?? {};
  if (!camera) return Infinity;
  const box = (await page.locator('[data-board]').boundingBox())!;
  const found = goalLineCornersPx.map(([x, y]) => [
    box.x + (x * box.width) / camera.width,
    box.y + (y * box.height) / camera.height,
  ]);
  const wanted = await Promise.all(clip.truth.goalLineCornersPx.map((pixel) => turnedPlaceOf(page, pixel, rotation)));
  return Math.max(...wanted.map(([x, y]) => Math.min(...found.map((at) => Math.hypot(at[0] - x, at[1] - y)))));
}

/** The preview in a few coarse pixels. */
const preview = (page: Page) =>
  page.locator('[data-board] > [aria-hidden]').evaluate((picture: HTMLVideoElement) => {
    const context = Object.assign(new OffscreenCanvas(8, 8).getContext('2d')!, { imageSmoothingQuality: 'high' });
    context.drawImage(picture, 0, 0, 8, 8);
    return [...context.getImageData(0, 0, 8, 8).data];
  });

it('follows a turning tablet during set-up, then keeps that way up through a turn and a reload', async () => {
  const page = await openOnIpad('ipad.rotation = Number(sessionStorage.rotation ?? 180)');
  const turnTo = (rotation: number) => page.evaluate(`ipad.rotation = sessionStorage.rotation = ${rotation}`);
  await startGame(page, { byTaps: false });
  await button(page, 'The lines match').waitFor();
  expect(await cornerMiss(page, 180)).toBeLessThan(2);
  for (const rotation of [270, 90]) {
    await turnTo(rotation);
    await expect.poll(() => cornerMiss(page, rotation), PATIENTLY).toBeLessThan(2);
  }

  await button(page, 'The lines match').click();
  await stepButton(page, 'Heads').waitFor();
  // A video that says it is ready may still be black, and one that is left unpainted for longer.
  await page.addStyleTag({ content: '[data-board] video { opacity: 1 !important }' });
  const green = async () => Math.max(...(await preview(page)).filter((_, at) => at % 4 === 1));
  await expect.poll(green, PATIENTLY).toBeGreaterThan(100);
  const confirmed = await preview(page);
  const previewChange = async () =>
    Math.max(...(await preview(page)).map((value, at) => Math.abs(value - confirmed[at])));
  await turnTo(270);
  await page.locator('[data-board] > video').waitFor({ state: 'detached' });
  await expect.poll(previewChange, PATIENTLY).toBeLessThan(30);
  expect(await cornerMiss(page, 90)).toBeLessThan(2);

  await page.reload();
  await expect.poll(() => cornerMiss(page, 90), PATIENTLY).toBeLessThan(2);
  await expect.poll(previewChange, PATIENTLY).toBeLessThan(30);
  expect(await page.evaluate('[...spy.formats]')).toEqual(['NV12']);
});

it('speaks and stays awake from the tap that starts a game, and asks for another tap after a reload', async () => {
  const page = await openOnIpad();
  await startGame(page);
  await winToss(page);
  await runTo(page, 81);
  expect((await spoken(page)).at(-1)).toContain('Tackled at the 19');
  expect(await isAwake(page)).toBe(true);

  await page.reload();
  const notice = page.getByText('Tap for sound, and to keep the screen on');
  await notice.waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await page.keyboard.press('PageDown');
  await notice.waitFor({ state: 'detached' });
  await expect.poll(() => isAwake(page)).toBe(true);
  await tap(page, 'Undo');
  expect((await spoken(page)).at(-1)).toContain('Undone: Tackled at the 19');

  await page.evaluate('ipad.wakeLocks.at(-1).release()');
  await expect.poll(() => isAwake(page)).toBe(true);
  await page.getByRole('link', { name: 'first screen' }).click();
  await expect.poll(() => isAwake(page)).toBe(false);
});

it.each([
  ['refuses to keep it on', 'ipad.refusesWakeLock = true'],
  ['is a Home Screen app from before iPadOS 18.4', 'navigator.standalone = true; delete globalThis.Iterator'],
])('says that the screen may sleep where the browser %s', async (_, script) => {
  const page = await openOnIpad(script);
  await startGame(page, { byTaps: false });
  await page.getByRole('heading', { name: /Set up/ }).waitFor();
  await page.goto(app.urlOf('/game'));
  await tap(page, 'Heads');
  await page.getByText('This screen may go to sleep').waitFor();
  await button(page, 'Got it').click();
  expect(await page.getByText('This screen may go to sleep').count()).toBe(0);
});

it('warns of Center Stage on the front camera, and asks other browsers not to follow faces', async () => {
  const page = await app.open('/setup', {
    userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.6 Safari/605.1.15',
    prepare: asIpad(
      clip.video,
      `Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
      navigator.mediaDevices.getUserMedia = async (wanted) => {
        globalThis.wanted = wanted;
        const stream = await testCamera.open(wanted);
        stream.getVideoTracks()[0].getSettings = () => ({ facingMode: 'user' });
        return stream;
      }`,
    ),
  });
  await page.getByText('Switch off Center Stage').waitFor();
  expect(await page.evaluate('wanted.video')).toMatchObject({ faceFraming: false, backgroundBlur: false });
});
