import { unzipSync } from 'fflate';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Page } from 'playwright-core';
import type { App } from '../support/app';
import { button, chooseFile } from '../support/play';

export const readout = (page: Page) => page.getByText(/^Frame \d+ \/ \d+$/);

/** The call that stands, and then the booth's own if that differs. */
export const callCards = (page: Page) => button(page, /^(Call on the field|After review|The replay shows)/i);

export async function frameShown(page: Page) {
  return Number(/\d+/.exec((await readout(page).textContent())!)![0]);
}

/** Chooses a video or a play file, as a path or in memory, on a device that has seen nothing else. */
export async function openInBooth(app: App, file, options?: Parameters<App['open']>[1]) {
  const page = await app.open('/review', options);
  await chooseFile(page, 'Open a video or play file', file);
  return page;
}

/** The gap under the loupe, and its stated error. */
export async function gapShown(page: Page) {
  const text = (await page.getByTestId('gap').textContent())!.replace('−', '-');
  const [value, error] = text.split('±').map(parseFloat);
  return { value, error };
}

export async function share(page: Page, what: string) {
  if (!(await page.getByRole('dialog').isVisible())) await button(page, 'Share').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, what).click()]);
  await page.getByText(`Saved as ${download.suggestedFilename()}`).waitFor();
  return download.path();
}

/** One JSON part of the play file that the booth shares, by its name. */
export async function sharedParts(page: Page) {
  const parts = unzipSync(readFileSync(await share(page, 'Play file')));
  return (name: string) => JSON.parse(Buffer.from(parts[name]).toString());
}

export async function reviewOnCommandLine(video: string, setup: string) {
  const command = ['bin/linejudge.js', 'review', video, '--setup', setup, '--json'];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { maxBuffer: 1e8 });
  return { record: JSON.parse(stdout), stderr };
}

/** Rules so even against the picture, as `endEarlier` does. */
export async function rule(page: Page, verdict: string, reason?: string) {
  const insist = page.getByLabel('Rule it so anyway');
  await button(page, 'Make the ruling').click();
  await page.getByRole('radio', { name: verdict }).check();
  if (reason) await page.getByLabel('Reason').fill(reason);
  if (await insist.isVisible()) await insist.check();
  await button(page, 'Announce the ruling').click();
  await page.getByText(`After review: ${verdict}`).waitFor();
}

/** Says that the play ended in contact some frames before the one on show. */
export async function endEarlier(page: Page, frames: number) {
  const wanted = (await frameShown(page)) - frames;
  for (let step = 0; step < frames; step++) await page.keyboard.press(',');
  await page.getByText(`Frame ${wanted} /`).waitFor();
  await page.getByRole('radio', { name: 'Correct' }).check();
  await button(page, 'On this frame').click();
  await page.getByText('The replay shows').waitFor();
}
