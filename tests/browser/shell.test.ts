import { expect, it } from 'vitest';
import { seriousFaults } from './support/axe';
import { button } from './support/play';
import { sharedApp } from './support/shared-app';

const app = sharedApp({ subPath: '/club/line-judge/' });

it('opens a page by its own address on a static host, under a sub-path', async () => {
  const page = await app.open('/setup?from=link');
  await page.getByRole('heading', { level: 1 }).waitFor();
  expect(page.url()).toBe(app.urlOf('/setup?from=link'));

  await page.getByRole('link', { name: 'Line Judge: first screen' }).click();
  expect(page.url()).toBe(app.urlOf('/'));
  expect(await seriousFaults(page)).toEqual([]);
});

it('has a page behind every link on the first screen, and fits a phone', async () => {
  const page = await app.open('/', { size: 'phone' });
  await button(page, 'Watch the demo').waitFor();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  const addresses = await page.getByRole('link').evaluateAll((links) => links.map((link) => link.href));
  expect(addresses.length).toBeGreaterThan(6);
  for (const address of addresses) expect((await fetch(address)).status, address).toBe(200);
});

it('shows the first screen and the picture before the vision libraries, which load under a progress bar', async () => {
  const asked: string[] = [];
  const page = await app.open('/', {
    // The requests are left unanswered.
    prepare: (page) =>
      page.context().route(/opencv.*\.js$|\.(wasm|bin|task)$/, (route) => asked.push(route.request().url())),
  });
  await button(page, 'Watch the demo').waitFor();
  expect(asked).toEqual([]);

  await button(page, 'Watch the demo').click();
  await page.getByRole('progressbar', { name: 'Loading the referee' }).waitFor();
  await page.locator('[data-board] > canvas[aria-hidden]').waitFor();
  await expect.poll(() => asked.length, { timeout: 60_000 }).toBeGreaterThan(0);
  expect(await seriousFaults(page)).toEqual([]);
});
