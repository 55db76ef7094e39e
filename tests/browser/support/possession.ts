import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { App } from './app';
import { playTo, withCamera } from './camera';
import { button } from './play';
import { scoreboard, startGame, stepButton, tap, withVoice } from './table';

const SERIES = resolve('fixtures/bench/series/possession');
export const VIDEO = `${SERIES}.mp4`;
export const { plays } = JSON.parse(readFileSync(`${SERIES}.setup.json`, 'utf8'));
export const truth = JSON.parse(readFileSync(`${SERIES}.truth.json`, 'utf8'));

const playToSecond = (page: Page, seconds: number) => playTo(page, Math.round(30 * seconds));
export const toSnapOf = (page: Page, play: number) => playToSecond(page, truth[play].boardStarts - 0.2);
export const pastWhistleOf = (page: Page, play: number) => playToSecond(page, truth[play].time + 1);
export const ready = (page: Page) => page.getByText('Ready: switch on', { exact: true }).waitFor();
export const watching = (page: Page) => page.locator('[data-fault]').first().waitFor();
export const untilPlay = (page: Page, play: number) => scoreboard(page).getByText(`Play ${play} of 4`).waitFor();
export const hawksYards = async (page: Page) =>
  Number(
    (await scoreboard(page)
      .getByText(/^yards /)
      .first()
      .textContent())!.replace('yards ', ''),
  );

/** From the second down's snap, with its pass called, to the end. `controls` may be the camera's own page. */
export async function finishPossession(camera: Page, controls: Page, tapHolderOf: (play: number) => Promise<unknown>) {
  await pastWhistleOf(camera, 1);
  await controls.getByRole('heading', { name: 'Name the receiver' }).waitFor();
  await tapHolderOf(2);
  await tap(controls, 'Complete');
  await ready(controls);
  await toSnapOf(camera, 3);
  await untilPlay(controls, 3);

  await tap(controls, 'Pass');
  await ready(controls);
  await toSnapOf(camera, 4);
  await untilPlay(controls, 4);

  await tapHolderOf(4);
  await ready(controls);
  await playTo(camera);
  await stepButton(controls, 'Toward the left').waitFor();
  const trueYards = truth.at(-1).spotYard - plays[0].scrimmageYard;
  expect(Math.abs((await hawksYards(controls)) - trueYards)).toBeLessThanOrEqual(0.3);
}

/** After a reload, the camera's first picture is the page's global `firstFrame`: the players stay where they stood. */
const RESUME = `{
  const { write } = WritableStreamDefaultWriter.prototype;
  WritableStreamDefaultWriter.prototype.write = async function (frame) {
    if (!(frame instanceof VideoFrame) || !(testCamera.index < globalThis.firstFrame)) return write.call(this, frame);
    void testCamera.playTo(firstFrame);
    frame.close();
    spy.framesSent++;
  };
}`;

/** A Tudor game at its coin toss, with the possession's first frame under the camera. */
export async function cameraGame(app: App, { handsOff = false } = {}) {
  const prepare = (page: Page) => Promise.all([withCamera(VIDEO, RESUME)(page), withVoice(page)]);
  const page = await app.open('/new-game', { prepare });
  await startGame(page, { byTaps: false, handsOff });
  await button(page, 'The lines match').click();
  await stepButton(page, 'Heads').waitFor();
  return page;
}
