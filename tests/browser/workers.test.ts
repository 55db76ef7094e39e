import { createServer } from 'node:http';
import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { playTo, withCamera, workerNamed } from './support/camera';
import { benchClip, button, callPlay, finishedCall, tapPixel } from './support/play';
import { sharedApp } from './support/shared-app';
import { CHROME_FOR_IPAD, safari } from './support/user-agents';

const app = sharedApp();
const clip = benchClip('tackle-2');
const PATIENTLY = { timeout: 90_000 };

const openSetup = (prepare: (page: Page) => Promise<unknown> = async () => {}) =>
  app.open('/setup', { prepare: (page) => Promise.all([withCamera(clip.video)(page), prepare(page)]) });

const crash = async (page: Page, name: string) =>
  (await workerNamed(page, name)).evaluate(`void setTimeout(() => { throw new Error('Out of memory'); })`);

it('restarts a referee that crashes mid-play, says so, and calls the next play', async () => {
  const page = await openSetup();
  await callPlay(page, clip);
  await playTo(page, 20);
  await page.getByText('The play is live').waitFor();
  await page.evaluate('testCamera.stall()');
  await crash(page, 'referee');
  await page.getByText('had to restart, and did not see the end of that play').waitFor();

  await page.evaluate('testCamera.rewind()');
  await page.getByText('22 players').waitFor();
  await tapPixel(page, clip.setup.play.holder.pixel);
  await page.getByText('Switch the board on').waitFor();
  await playTo(page);
  expect((await finishedCall(page)).words).toContain('Tackled at the 29');
});

it.each([
  ['does not arrive', { status: 404 }],
  ['arrives damaged', { body: 'damaged' }],
])('says so when a model %s, and loads it on another try', async (_, answer) => {
  const page = await openSetup((page) => page.context().route('**/finder*.bin', (route) => route.fulfill(answer)));
  await page
    .getByRole('alert')
    .getByText(/models did not load.*kept by taps/)
    .waitFor();
  await page.context().unroute('**/finder*.bin');
  await button(page, 'Try again').click();
  await button(page, 'The lines match').waitFor();
});

it('referees without the hand model when that does not load', async () => {
  const page = await openSetup((page) => page.context().route('**/*.task', (route) => route.fulfill({ status: 404 })));
  await page.getByText('The hand model did not load').waitFor();
  await callPlay(page, clip);
});

it('runs the hand landmarker, restarts it, and sends nothing to any other address', async () => {
  // MediaPipe's report is pointed at a listener of our own, and made due every second in place of every minute.
  const heard: string[] = [];
  const listener = createServer((request, response) => response.end(String(heard.push(request.url!))));
  await new Promise<void>((resolve) => listener.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void listener.close());
  const elsewhere = `http://127.0.0.1:${listener.address().port}`;
  const HASTEN = `{ const every = setInterval; self.setInterval = (work) => every(work, 1000); }`;
  const NOTE_REFUSALS = `{ const send = fetch; self.refused = [];
    self.fetch = (to, init) => send(to, init).catch((error) => { refused.push(error.message); throw error; }); }`;

  const asked: string[] = [];
  const page = await openSetup(async (page) => {
    page.context().on('request', (request) => asked.push(request.url()));
    await page.context().route('**/hands.worker*.js', async (route) => {
      const script = (await (await route.fetch()).text()).replace('https://odml.pa.googleapis.com', elsewhere);
      await route.fulfill({ contentType: 'text/javascript', body: `${HASTEN}${script}\n;${NOTE_REFUSALS}` });
    });
  });
  await callPlay(page, clip);
  await page.waitForFunction('spy.handCounts.length > 2');
  const hands = await workerNamed(page, 'hands');
  await expect.poll(() => hands.evaluate('refused'), PATIENTLY).toEqual([`Line Judge sends nothing to ${elsewhere}.`]);

  await crash(page, 'hands');
  await page.waitForFunction(`spy.started.filter((name) => name === 'hands').length === 2`);
  await playTo(page);
  await finishedCall(page);
  expect(await page.evaluate('Math.max(...spy.handCounts)')).toBe(0);
  expect(heard).toEqual([]);
  expect(asked.filter((url) => !url.replace('blob:', '').startsWith(app.urlOf('/')))).toEqual([]);
});

it('tells the referee where a hand is, and when it has gone', async () => {
  const page = await app.open('/setup', { prepare: withCamera(benchClip('hard-hand').video) });
  const latestHands = `spy.commands.findLast(({ type }) => type === 'hands')?.hands`;
  await playTo(page, 30);
  const [landmarks] = await (await page.waitForFunction(latestHands)).jsonValue();
  expect(landmarks).toHaveLength(21);
  expect(Math.max(...landmarks.map(([x]) => x))).toBeGreaterThan(640);
  await playTo(page);
  await page.waitForFunction(`${latestHands}.length === 0`);
});

/** The worker's `navigator` is its own, so the script goes in ahead of the worker's. */
const withHandsIn = (userAgent: string, script = '') =>
  app.open('/setup', {
    async prepare(page) {
      await withCamera(benchClip('hard-hand').video)(page);
      await page.context().route('**/hands.worker*.js', async (route) => {
        const pretense = `Object.defineProperty(navigator, 'userAgent', { value: '${userAgent}' }); ${script}`;
        const body = `${pretense};${await (await route.fetch()).text()}`;
        await route.fulfill({ contentType: 'text/javascript', body });
      });
    },
  });

it('finds a hand in Chrome for iPad, whose user agent MediaPipe takes for an old Safari’s', async () => {
  const page = await withHandsIn(CHROME_FOR_IPAD);
  await playTo(page, 30);
  await page.waitForFunction(`spy.handCounts.includes(1) || spy.started.filter((name) => name === 'hands').length > 1`);
  expect(await page.evaluate('spy.handCounts')).toContain(1);
});

it('does without the hand model in Safari 16, which has no WebGL in a worker, and never loads it', async () => {
  const page = await withHandsIn(
    safari('16.4'),
    `{ const { getContext } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.getContext = function (kind, options) {
        return kind === '2d' ? getContext.call(this, kind, options) : null;
      }; }`,
  );
  const asked: string[] = [];
  page.context().on('request', (request) => asked.push(request.url()));
  await page.getByText('hands are noticed by their size alone').waitFor();
  expect(asked.filter((url) => /vision_wasm|\.task/.test(url))).toEqual([]);
});
