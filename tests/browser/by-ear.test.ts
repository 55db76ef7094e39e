import type { Page } from 'playwright-core';
import { expect, it, vi } from 'vitest';
import { seriousFaults } from './support/axe';
import { playTo } from './support/camera';
import { cameraGame, hawksYards, pastWhistleOf, toSnapOf, truth, untilPlay, watching } from './support/possession';
import { sharedApp } from './support/shared-app';
import { andWait, score, startGame, withVoice } from './support/table';

const app = sharedApp();
vi.setConfig({ testTimeout: 1_200_000 });

/** A coach who has a clicker, and cannot see the screen. */
function coachAt(page: Page) {
  const spoken = async () => (await page.evaluate<string[]>('spoken')).join(' ');
  let lastKey: string | undefined;
  const press = async (...keys: string[]) => {
    for (const key of keys) {
      // Any sooner, it would be a double press.
      if (key === lastKey && !key.startsWith('Page')) await page.waitForTimeout(260);
      lastKey = key;
      await page.evaluate('spoken.length = 0');
      await page.keyboard.press(key);
    }
  };
  const hears = (words: RegExp) => expect.poll(spoken, { timeout: 90_000, interval: 30 }).toMatch(words);
  /** Presses Next until a step of that name is the last thing said, and takes it. */
  async function choose(...steps: string[]) {
    for (const step of steps) {
      const isThere = async () =>
        (await page.evaluate<string[]>('spoken')).some((said) => new RegExp(`(^|[.?] )${step}\\.$`).test(said));
      for (let presses = 0; !(await isThere()); presses++) {
        expect(presses, `presses to reach ${step}`).toBeLessThan(30);
        await press('PageDown');
      }
      await andWait(page, () => press('Enter'));
    }
  }
  return { spoken, press, hears, choose };
}

/** The words of a screen that are cut off, or lie under the large step. */
const hiddenWords = (page: Page) =>
  page.getByRole('region', { name: 'Controls' }).evaluate((panel) => {
    const limit = panel.querySelector('footer')!.getBoundingClientRect().top;
    const cues = [...panel.querySelectorAll('[data-cue], [aria-live] > p')];
    return cues.filter((cue) => cue.getBoundingClientRect().bottom > limit).map((cue) => cue.textContent);
  });

it('plays a camera possession by ear, with a re-spot, a replay and undos', async () => {
  const page = await cameraGame(app, { handsOff: true });
  const { spoken, press, hears, choose } = coachAt(page);
  await hears(/Toss the coin\./);
  await choose('Heads');
  await hears(/^Heads: Hawks win the toss\..* Offense first\.$/);
  await choose('Offense first', 'Toward the right');
  await hears(/Set the ball on the 25\. Line up, then call the play\./);
  await toSnapOf(page, 0);
  await watching(page);
  expect(await seriousFaults(page)).toEqual([]);

  await choose('Run', 'Quarterback');
  await andWait(page, () => press('b'));
  await hears(/^Undone: Run by the quarterback\./);
  await choose('Run', 'Left running back');
  await hears(/Bears: switch on\. Ready: switch on\./);
  expect(await spoken()).not.toContain('by hand');
  // A second press of Confirm takes no step.
  await press('Enter');
  await hears(/^Bears: switch on\. Ready: switch on\./);

  await pastWhistleOf(page, 0);
  await hears(
    /Live\..* Tackled at the 26.* Play 2 of 4 at the Bears 26\. Set the ball (one|\d+) (half|quarter|eighth|sixteenth)s? inch from the 25/,
  );
  const called = await hawksYards(page);
  expect(Math.abs(called - (truth[0].spotYard - 75))).toBeLessThanOrEqual(0.3);

  await choose('Replay');
  await hears(/^Replay\. Tackled at the 26.* Show it again\.$/);
  await page.getByLabel(/^The play\./).waitFor();
  await andWait(page, () => press('b'));

  await choose('Re-spot');
  await hears(/^Re-spot\. Tackled: where\? Right 2\d.*loss of.* Spot it here\.$/);
  expect(await hiddenWords(page)).toEqual([]);
  await press('PageDown', 'PageDown', 'PageDown', 'PageDown');
  await hears(/^Right 2\d\S*, gain of [23]\S* yards\.$/);
  await andWait(page, () => press('Enter'));
  await hears(
    /^Changed to: Tackled at the 22.* Play 2 of 4 at the Bears 22\. Set the ball (one|\d+) (half|quarter|eighth|sixteenth)s? inch from the 20/,
  );
  await andWait(page, () => press('b'));
  await hears(/^Undone: .*Tackled at the 26.* Play 2 of 4 at the Bears 26\. Set the ball/);
  expect(await hawksYards(page)).toBe(called);

  await toSnapOf(page, 1);
  await page.locator('[data-fault="sure"]').first().waitFor();
  expect(await hiddenWords(page)).toEqual([]);
  await choose('Pass');
  await hears(/Ready: switch on/);
  expect(await hiddenWords(page)).toEqual([]);
  await pastWhistleOf(page, 1);
  await hears(/Name the receiver\./);
  await choose('Right running back', 'Complete');
  await hears(/^Complete to .*Ready: switch on/);
  await toSnapOf(page, 3);
  await untilPlay(page, 3);

  await choose('Pass');
  await hears(/Ready: switch on/);
  await toSnapOf(page, 4);
  await hears(/Sacked at the .* Play 4 of 4/);
  await choose('Run', 'Left running back');
  await hears(/Ready: switch on/);
  await playTo(page);
  await hears(/Bears pick an end to attack\./);
  expect(Math.abs((await hawksYards(page)) - (truth.at(-1).spotYard - 75))).toBeLessThanOrEqual(0.3);
});

it('takes a double press of the clicker as one', async () => {
  const page = await app.open('/new-game', { prepare: withVoice });
  await startGame(page, { handsOff: true });
  const { hears, choose } = coachAt(page);
  await hears(/Toss the coin\./);
  // Events are timed when they are made, so these two are a double press however slow the machine is.
  const presses = await page.evaluateHandle(() => [0, 1].map(() => new KeyboardEvent('keydown', { key: 'Enter' })));
  await andWait(page, () => presses.evaluate(([first]) => dispatchEvent(first)));
  await hears(/Offense first\.$/);
  await presses.evaluate(([, second]) => dispatchEvent(second));
  await choose('Defense first');
  await hears(/have the ball first/);
});

it('plays a game by taps to its final, reads the score sheet and plays again, all on four keys', async () => {
  const page = await app.open('/new-game', { prepare: withVoice });
  await startGame(page, { handsOff: true });
  const { spoken, press, hears, choose } = coachAt(page);
  await hears(/Toss the coin\./);
  await choose('Heads', 'Offense first', 'Toward the right', 'Run', 'Tackled');
  expect(await hiddenWords(page)).toEqual([]);
  await choose('Spot it here', 'Wave off');
  await hears(/^Changed to: .*[Ss]till live/);
  await choose('Touchdown');
  await hears(/Hawks 6, Bears 0\./);

  for (let presses = 0; presses < 14 && !(await spoken()).startsWith('Say it again'); presses++) await press('PageUp');
  await press('Enter');
  await hears(/^Touchdown.* Hawks 6, Bears 0\. Try at/);
  await choose('Run');

  for (let steps = 0; !(await spoken()).endsWith('Score sheet.'); steps++) {
    expect(steps).toBeLessThan(60);
    expect(await hiddenWords(page)).toEqual([]);
    await andWait(page, () => press('Enter'));
  }
  await hears(/Hawks win/);
  const [hawks, bears] = await score(page);

  await press('Enter');
  await hears(new RegExp(`^Hawks ${hawks}, Bears ${bears}\\. Next reads on`));
  await press('PageDown');
  await hears(/^Hawks: /);
  expect(await seriousFaults(page)).toEqual([]);
  await press('b');
  await hears(/Score sheet\.$/);
  await choose('Play again');
  await hears(/Toss the coin\./);
  expect(await score(page)).toEqual([0, 0]);
});
