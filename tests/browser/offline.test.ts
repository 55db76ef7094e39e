import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { appFolder } from './support/app';
import { withCamera } from './support/camera';
import { benchClip, button } from './support/play';
import { sharedApp } from './support/shared-app';
import { serveFolder } from './support/static-server';
import { runTo, situation, startGame, winToss } from './support/table';

const app = sharedApp();

/** The app on a static host of its own, under a sub-path, once it is kept for use offline. */
async function installed(prepare?: ReturnType<typeof withCamera>) {
  const folder = mkdtempSync(join(tmpdir(), 'linejudge-site-'));
  cpSync(appFolder, folder, { recursive: true });
  const host = await serveFolder(folder, '/club/line-judge/');
  onTestFinished(() => {
    host.close();
    rmSync(folder, { recursive: true });
  });
  const page = await app.open(host.url, { serviceWorkers: 'allow', prepare });
  await page.getByText('Ready to work offline').waitFor();
  await page.evaluate('navigator.serviceWorker.ready');
  return { folder, host, page };
}

it('can be installed, and starts with no network, referee included', async () => {
  const { host, page } = await installed(withCamera(benchClip('tackle-2').video));
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data!)]).toMatchObject([[], { display: 'standalone', start_url: './' }]);
  host.close();
  await devTools.send('Network.clearBrowserCache');

  await page.addInitScript(`navigator.wakeLock.request = async (type) => void (globalThis.awake = type)`);
  await page.goto(`${host.url}new-game`);
  await startGame(page);
  await winToss(page);
  await runTo(page, 81);
  await page.reload();
  expect([await situation(page), await page.evaluate('awake')]).toEqual(['Play 2 of 4 at the Bears 19', 'screen']);

  await page.goto(`${host.url}setup`);
  await button(page, 'The lines match').waitFor();
});

it('never reloads a game for an update, and updates when asked once no game is open', async () => {
  const { folder, host, page: home } = await installed();
  const game = await home.context().newPage();
  await game.goto(`${host.url}new-game`);
  await startGame(game);
  await winToss(game);
  await game.evaluate('globalThis.neverReloaded = true');

  appendFileSync(join(folder, 'sw.js'), '\n// The next release.');
  await home.evaluate('navigator.serviceWorker.ready.then((registration) => void registration.update())');
  await button(home, 'Update now').click();
  await home.getByText('A game is open in another tab').waitFor();
  await runTo(game, 81);
  expect(await game.evaluate('globalThis.neverReloaded')).toBe(true);

  await game.close();
  await home.waitForFunction('navigator.locks.query().then(({ held }) => held.length === 0)');
  await Promise.all([home.waitForEvent('load'), button(home, 'Update now').click()]);
  await home.getByText('Ready to work offline').waitFor();
  await home.goto(`${host.url}game`);
  expect(await situation(home)).toBe('Play 2 of 4 at the Bears 19');
});
