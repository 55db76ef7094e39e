import type { Page } from 'playwright-core';
import { openInBooth, readout } from '../../tests/browser/review/support';
import { truePlayFile } from '../../tests/support/plays';
import { withLiveFeed } from '../feeds';
import { median, openApp, percentile, type Figure, type Section } from '../section';

const [STEPS, FEED_SECONDS, CAMERA_FPS] = [60, 15, 30];
/** A held arrow key repeats about this often. */
const BETWEEN_STEPS_MS = 60;

/** From each key press until the frame after the one in which its picture, loupe and chart were drawn. */
const timeSteps = (key: string): string => `(async () => {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const text = () => document.querySelector('[data-testid=readout] b').textContent;
  const times = [];
  for (let step = 0; step < ${STEPS}; step++) {
    const [before, startedMs] = [text(), performance.now()];
    dispatchEvent(new KeyboardEvent('keydown', { key: '${key}' }));
    do await nextFrame(); while (text() === before);
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - startedMs);
    await new Promise((resolve) => setTimeout(resolve, ${BETWEEN_STEPS_MS}));
  }
  return times;
})()`;

async function stepping(report: (figure: Figure) => void): Promise<void> {
  const app = await openApp();
  try {
    const page = await openInBooth(app, truePlayFile('tackle-5'));
    await readout(page).filter({ hasNotText: 'Frame 1 /' }).waitFor();
    const startedMs = performance.now();
    await page.reload();
    await readout(page).filter({ hasNotText: 'Frame 1 /' }).waitFor();
    report({ name: 'from a reload to the deciding frame', value: performance.now() - startedMs, unit: 'ms' });
    // An official looks before stepping.
    await page.waitForTimeout(2000);
    for (const [way, key] of [
      ['back', ','],
      ['forward', '.'],
    ]) {
      const times = await page.evaluate<number[]>(timeSteps(key));
      report({ name: `a step ${way}, median`, value: median(times), unit: 'ms', atMost: 50 });
      report({ name: `a step ${way}, p95`, value: percentile(times, 0.95), unit: 'ms', atMost: 50 });
    }
  } finally {
    await app.close();
  }
}

const frameRate = (page: Page): Promise<number> =>
  page.evaluate(`new Promise((resolve) => {
    let seen = 0;
    spy.onSight = () => seen++;
    setTimeout(() => resolve(seen / ${FEED_SECONDS}), ${1000 * FEED_SECONDS});
  })`);

const recording = (report: (figure: Figure) => void): Promise<void> =>
  withLiveFeed(async (page) => {
    await page.waitForFunction(`spy.events.some(({ type }) => type === 'snap')`);
    const value = await frameRate(page);
    report({ name: 'tracker while recording', value, unit: 'fps', atLeast: 0.98 * CAMERA_FPS });
    await page.evaluate('spy.workers.recorder.terminate()');
    report({ name: 'tracker with the recorder stopped', value: await frameRate(page), unit: 'fps' });
  });

export default {
  summary: `stepping through a 1080p play, and tracking a ${CAMERA_FPS} fps camera while it is recorded`,
  async run(report) {
    await stepping(report);
    await recording(report);
  },
} satisfies Section;
