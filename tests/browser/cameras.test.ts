import { expect, it } from 'vitest';
import { seriousFaults } from './support/axe';
import { playTo, withCamera, workerNamed } from './support/camera';
import { benchClip, button, callPlay, chooseFile, finishedCall } from './support/play';
import { sharedApp } from './support/shared-app';
import { startGame, winToss } from './support/table';

const app = sharedApp();
const clip = benchClip('tackle-2');
const PATIENTLY = { timeout: 90_000 };
const openSetup = (script?: string) => app.open('/setup', { prepare: withCamera(clip.video, script) });

it('explains a denied or missing camera, and takes one up when it is allowed and plugged in', async () => {
  const page = await openSetup(`testCamera.refusal = 'NotAllowedError'; testCamera.plugged.clear()`);
  await page.getByRole('alert').getByText('not allowed to use the camera').waitFor();
  expect(await seriousFaults(page)).toEqual([]);

  await page.evaluate('testCamera.refusal = undefined');
  await button(page, 'Try again').click();
  await page.getByText('No camera was found').waitFor();
  await page.evaluate('testCamera.plug()');
  await button(page, 'The lines match').waitFor();
});

it('remembers the camera that was picked, and restarts one that stalls', async () => {
  const page = await openSetup();
  const opened = () => page.evaluate('testCamera.opened');
  await page.getByRole('combobox', { name: 'Camera' }).selectOption('Laptop camera');
  await expect.poll(opened, PATIENTLY).toEqual(['overhead', 'laptop']);
  await page.reload();
  await button(page, 'The lines match').waitFor();
  expect(await opened()).toEqual(['laptop']);

  await page.evaluate('testCamera.stall()');
  await expect.poll(opened, PATIENTLY).toEqual(['laptop', 'laptop']);
  await page.waitForFunction(`spy.framesSent > ${await page.evaluate('spy.framesSent')}`);
  await button(page, 'The lines match').waitFor();
});

it('makes no sure call when the camera is unplugged mid-play, and carries on when it is back', async () => {
  const page = await openSetup();
  await callPlay(page, clip);
  await playTo(page, 25);
  await page.evaluate('testCamera.unplug()');

  await page
    .getByRole('alert')
    .getByText(/Plug it back in/)
    .waitFor();
  await page.getByText('The camera was unplugged during the play').waitFor();
  await page.getByText('Unsure', { exact: true }).waitFor();

  await page.evaluate('testCamera.plug()');
  await page.getByRole('alert').waitFor({ state: 'detached' });
  expect(await page.evaluate('testCamera.opened')).toEqual(['overhead', 'overhead']);
  await button(page, 'Next play').click();
  await page.getByText('Tap the ball carrier').waitFor();
});

it.each([
  ['NV12', `testCamera.format = 'NV12'`],
  ['NV12', `testCamera.format = 'NV12'; testCamera.fullRange = true`],
  ['RGBA', `testCamera.format = 'RGBA'`],
  ['I420', 'delete globalThis.MediaStreamTrackProcessor'],
])('spots the ball from %s frames after: %s', async (format, script) => {
  const page = await openSetup(script);
  await callPlay(page, clip);
  await playTo(page);
  const { record } = await finishedCall(page);
  expect(record.ruling.kind).toBe('tackle');
  expect(Math.abs(record.ruling.spotYard - clip.truth.ruling.spotYard)).toBeLessThan(0.25);
  expect(await page.evaluate('[...spy.formats]')).toEqual([format]);
});

it('goes on where a video element cannot hand over a frame that it announced', async () => {
  const page = await openSetup(`delete globalThis.MediaStreamTrackProcessor;
    testCamera.freeRunningFps = 10;
    globalThis.VideoFrame = new Proxy(VideoFrame, {
      construct(Frame, [source, init]) {
        if (globalThis.refused || !source.srcObject) return new Frame(source, init);
        globalThis.refused = true;
        throw new DOMException('Invalid source state', 'InvalidStateError');
      },
    })`);
  await button(page, 'The lines match').waitFor();
  expect(await page.evaluate('refused')).toBe(true);
});

it('drops and counts frames that it has no time for, and hands the referee one at a time', async () => {
  const page = await openSetup();
  await button(page, 'The lines match').waitFor();
  const referee = await workerNamed(page, 'referee');
  await referee.evaluate(`addEventListener('message', () => {
    for (const until = performance.now() + 400; performance.now() < until; );
  })`);
  await page.evaluate('testCamera.freeRunningFps = 30');
  await page.getByText(/ [1-9]\d+ dropped/).waitFor();
  expect(await page.evaluate('spy.mostUnanswered')).toBe(1);
});

it('undoes a focus lock that blurs the picture, and frees the camera when it is switched off', async () => {
  const page = await openSetup(`const { write } = WritableStreamDefaultWriter.prototype;
    WritableStreamDefaultWriter.prototype.write = function (frame) {
      if (testCamera.constraints.focusMode !== 'manual') return write.call(this, frame);
      globalThis.wasBlurred = true;
      const context = Object.assign(new OffscreenCanvas(1920, 1080).getContext('2d'), { filter: 'blur(1.5px)' });
      context.drawImage(frame, 0, 0);
      const blurred = new VideoFrame(context.canvas, { timestamp: frame.timestamp });
      frame.close();
      return write.call(this, blurred);
    }`);
  const constraints = () => page.evaluate('testCamera.constraints');
  await button(page, 'The lines match').click();
  await page.getByText('Locked: exposure.').waitFor();
  expect(await page.evaluate('wasBlurred')).toBe(true);
  expect(await constraints()).toMatchObject({ focusMode: 'continuous', exposureMode: 'manual' });

  await page.getByRole('link', { name: 'first screen' }).click();
  await button(page, 'Switch the camera off').click();
  await expect.poll(constraints).toMatchObject({ focusMode: 'continuous', exposureMode: 'continuous' });
});

it('locks a camera once it has settled, however soon the lines are confirmed', async () => {
  const page = await openSetup(`const wait = setTimeout;
    globalThis.settle = [];
    globalThis.setTimeout = (then, ms, ...rest) => (ms === 2000 ? -settle.push(then) : wait(then, ms, ...rest))`);
  await button(page, 'The lines match').click();
  await page.getByText('Tap the ball carrier').waitFor();
  await page.waitForFunction(`spy.framesSent > ${await page.evaluate('spy.framesSent + 3')}`);
  expect(await page.evaluate('testCamera.constraints')).toMatchObject({ focusMode: 'continuous' });
  await page.evaluate('settle.splice(0).forEach((then) => then())');
  await page.getByText('Locked: focus').waitFor();
});

it('ends a play as unsure and says why when a hidden window gets no frames, and carries on when it is shown', async () => {
  // As in Firefox, whose video frame callbacks wait for the window to be painted.
  const page = await openSetup(`delete globalThis.MediaStreamTrackProcessor;
    const { requestVideoFrameCallback } = HTMLVideoElement.prototype;
    let waiting;
    HTMLVideoElement.prototype.requestVideoFrameCallback = function (callback) {
      return requestVideoFrameCallback.call(this, (...given) =>
        document.hidden ? (waiting = () => callback(...given)) : callback(...given));
    };
    globalThis.setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      if (!value) waiting();
    }`);
  await callPlay(page, clip);
  await playTo(page, 25);
  await page.evaluate('setHidden(true)');
  await page.getByText('The page went out of sight during the play').waitFor();
  await page.getByText('Unsure', { exact: true }).waitFor();
  await page.getByRole('alert').getByText('this page is out of sight').waitFor();

  await page.evaluate('setHidden(false)');
  await page.getByText('nothing was refereed then').waitFor();
  await button(page, 'Got it').click();
  await button(page, 'Next play').click();
  await page.getByText('Tap the ball carrier').waitFor();
  expect(await page.getByText('out of sight').count()).toBe(0);
});

it('counts the frames that an older Chrome drops without saying so', async () => {
  const page = await openSetup(`delete MediaStreamTrackProcessor.prototype.discardedFrames;
    const { write } = WritableStreamDefaultWriter.prototype;
    WritableStreamDefaultWriter.prototype.write = async function (frame) {
      if (!globalThis.toLose) return write.call(this, frame);
      toLose--;
      frame.close();
    }`);
  await button(page, 'The lines match').waitFor();
  await page.waitForFunction('spy.framesSent > 5');
  const dropped = async () => Number((await page.getByText(/\d+ dropped/).textContent())!.match(/(\d+) dropped/)![1]);
  const before = await dropped();
  await page.evaluate('globalThis.toLose = 2');
  await expect.poll(dropped, PATIENTLY).toBe(before + 2);
});

it('tells Firefox for Android, which has no WebCodecs, what to use for the camera and for a video', async () => {
  const page = await openSetup('delete globalThis.VideoFrame; delete globalThis.VideoDecoder');
  const advice = page.getByText('cannot read video frame by frame. Use a current Chrome');
  await advice.waitFor();
  await page.goto(app.urlOf('/'));
  await chooseFile(page, 'Open a video file', clip.video);
  await advice.waitFor();
  await page.goto(app.urlOf('/new-game'));
  await startGame(page);
  await winToss(page);
});
