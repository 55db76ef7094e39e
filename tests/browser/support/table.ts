import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';

const controls = (page: Page) => page.getByRole('region', { name: 'Controls' });

export const stepButton = (page: Page, label: string) => controls(page).locator(`[data-step="${label}"]`);

/** Does something to the controls, and waits until they have moved on. */
export async function andWait(page: Page, action: () => Promise<unknown>) {
  const first = await controls(page).locator('[data-step]').first().elementHandle();
  await action();
  await page.waitForFunction((step) => !step!.isConnected, first, { polling: 20 });
}

let taps = 0;

/** At alternate ends of the buttons, so that there is no waiting for the guard against double taps. */
async function tapApart(button: Locator) {
  const width = await button.evaluate(({ clientWidth }) => clientWidth);
  await button.click({ position: { x: ++taps % 2 ? 12 : width - 12, y: 20 } });
}

export async function tap(page: Page, ...labels: string[]) {
  for (const label of labels) await andWait(page, () => tapApart(stepButton(page, label)));
}

export const tapObviousStep = (page: Page) =>
  andWait(page, () => tapApart(controls(page).locator('[data-step]').first()));

export const situation = (page: Page) => page.getByTestId('situation').textContent();
export const scoreboard = (page: Page) => page.getByRole('region', { name: 'Scoreboard' });
export const score = async (page: Page) => (await page.getByTestId('score').allTextContents()).map(Number);

/** From the new-game screen: Hawks against Bears. */
export async function startGame(page: Page, { book = /Tudor/i, byTaps = true, handsOff = false } = {}) {
  await page.getByRole('radio', { name: book }).check();
  await page.getByLabel('Home team').fill('Hawks');
  await page.getByLabel('Away team').fill('Bears');
  await page.getByRole('radio', { name: byTaps ? 'We do, by taps' : 'The camera', exact: true }).check();
  if (handsOff) await page.getByRole('radio', { name: 'Hands off' }).check();
  await page.getByRole('button', { name: 'Start the game' }).click();
}

/** A Tudor game's opening: the Hawks have the ball, going right. */
export const winToss = (page: Page) => tap(page, 'Heads', 'Offense first', 'Toward the right');

/** Puts the ball on a yard, counted from the left goal line. */
export async function spotAt(page: Page, yard: number) {
  await controls(page).getByRole('slider', { name: 'Spot' }).fill(String(yard));
  await tap(page, 'Spot it here');
}

export async function runTo(page: Page, yard: number) {
  await tap(page, 'Run', 'Tackled');
  await spotAt(page, yard);
}

export async function downloadedTo(page: Page, buttonName: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: buttonName }).click(),
  ]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, buffer: readFileSync(path) };
}

/** As a file chooser takes it. */
export async function downloaded(page: Page, buttonName: string) {
  const { name, buffer } = await downloadedTo(page, buttonName);
  return { name, mimeType: 'application/json', buffer };
}

/** For `prepare`: a voice that writes what it says to the page's global `spoken`. */
export const withVoice = (page: Page) =>
  page.addInitScript(`
    globalThis.spoken = [];
    globalThis.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ localService: true, lang: 'en-US' }];
    speechSynthesis.speak = ({ text }) => text && spoken.push(text);`);
