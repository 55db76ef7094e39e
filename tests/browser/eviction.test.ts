import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { seriousFaults } from './support/axe';
import { button } from './support/play';
import { sharedApp } from './support/shared-app';
import { downloaded } from './support/table';
import { CHROME_FOR_IPAD, FIREFOX_FOR_ANDROID, safari } from './support/user-agents';

const app = sharedApp();
const GAME = 'fixtures/games/tudor-2017.json';
const DAY_MS = 86_400_000;

type Device = { userAgent?: string; touch?: boolean; installed?: boolean; grants?: boolean };
const IPAD = { userAgent: safari('18.3'), touch: true };

/** `grants` is what the browser answers to `persist()`. The page's global of that name changes it. */
const open = (path: string, { userAgent, touch = false, installed = false, grants = false }: Device) =>
  app.open(path, {
    userAgent,
    prepare: (page) =>
      page.addInitScript(`{
        Object.assign(globalThis, { grants: ${grants}, asked: 0, answered: 0 });
        navigator.storage.persist = async () => (asked++, (sessionStorage.kept = grants));
        navigator.storage.persisted = async () => (answered++, sessionStorage.kept === 'true');
        Object.defineProperty(navigator, 'maxTouchPoints', { value: ${touch ? 5 : 0} });
        const real = matchMedia;
        globalThis.matchMedia = (query) => (/standalone/.test(query) ? { matches: ${installed} } : real(query));
      }`),
  });

const notice = (page: Page) => page.getByText('can erase your saved games');

async function imported(page: Page, file) {
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByText(/added/i).waitFor();
  return page;
}

/** The notice follows the page's last script and a read of storage, so its absence counts only after those. */
async function expectNoNotice(page: Page) {
  await page.waitForLoadState('networkidle');
  expect(await notice(page).count()).toBe(0);
}

it.each([
  ['an iPad', IPAD, /seven days/, /Back up.*Add to Home Screen.*starts empty/],
  ['Chrome for iPad', { ...IPAD, userAgent: CHROME_FOR_IPAD }, /seven days/, /Add to Home Screen/],
  ['Safari 16, whose promise is empty', { userAgent: safari('16.4'), grants: true }, /seven days/, /Add to Dock/],
  ['Chrome', {}, /short of space/, /Install.*games come along/],
  ['an installed app that is refused', { ...IPAD, installed: true }, /short of space/, /Back up now✕$/],
])('says what can happen in %s, and what to do', async (_, device, warning, steps) => {
  const page = await imported(await open('/games', device), GAME);
  expect(await notice(page).textContent()).toMatch(warning);
  await button(page, 'Keep them safe').click();
  expect(await page.getByRole('dialog').textContent()).toMatch(steps);
});

it('warns of nothing while there is nothing to lose, and carries games to the Home Screen in a backup', async () => {
  const tab = await open('/', IPAD);
  await expectNoNotice(tab);
  await tab.getByRole('link', { name: 'Saved games' }).click();
  await imported(tab, GAME);
  await tab.goto(app.urlOf('/'));
  await button(tab, 'Keep them safe').click();
  const backup = await downloaded(tab, 'Back up now');
  expect(await seriousFaults(tab)).toEqual([]);
  await button(tab, 'Close').click();
  await notice(tab).waitFor({ state: 'detached' });

  const installed = await open('/games', { ...IPAD, installed: true, grants: true });
  await installed.getByText('Any that you played in the browser are still there').waitFor();
  await imported(installed, backup);
  await installed.waitForFunction('answered > 0');
  await expectNoNotice(installed);
});

it('can be put off for a month on the first screen, but stays on Saved games', async () => {
  const page = await imported(await open('/games', IPAD), 'fixtures/tournaments/version-1.json');
  expect(JSON.parse(String((await downloaded(page, 'Back up all')).buffer))).toHaveLength(1);
  const KEY = 'linejudge.backup-reminder';
  const released = readFileSync(`fixtures/local-storage/${KEY}.json`, 'utf8');
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, released]);
  const visitAfter = async (days: number, path = '/') => {
    await page.clock.setFixedTime(JSON.parse(released).answeredAt + days * DAY_MS);
    await page.goto(app.urlOf(path));
  };
  await visitAfter(29);
  await expectNoNotice(page);
  await visitAfter(31);
  await button(page, 'Not now').click();
  await notice(page).waitFor({ state: 'detached' });
  await visitAfter(32);
  await expectNoNotice(page);
  await visitAfter(32, '/games');
  await notice(page).waitFor();
});

it('has Firefox put its question only on a tap', async () => {
  const page = await imported(await open('/games', { userAgent: FIREFOX_FOR_ANDROID }), GAME);
  await page.reload();
  await button(page, 'Keep them safe').click();
  expect(await page.evaluate('asked')).toBe(0);
  await button(page, 'Ask the browser').click();
  await page.getByText('did not agree').waitFor();
  await page.evaluate('grants = true');
  await button(page, 'Ask the browser').click();
  await page.getByText('will keep your games').waitFor();
  await button(page, 'Close').click();
  await notice(page).waitFor({ state: 'detached' });
});
