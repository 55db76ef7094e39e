import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { appFolder, buildAppIfStale, SIZES } from '../../browser/support/app';
import { serveFolder } from '../../browser/support/static-server';
import { launch, type Browser, type Engine } from './launch';
import { Page } from './page';

const NOTE_ERRORS = `window.uncaught = [];
  addEventListener('error', ({ message }) => uncaught.push(message));
  addEventListener('unhandledrejection', ({ reason }) => uncaught.push(String(reason)));`;

/** One browser, at a tablet's size, for a group of tests. An uncaught error in a test's page fails it. */
export function sharedBrowser(engine: Engine) {
  let browser: Browser;
  beforeAll(async () => {
    await buildAppIfStale();
    browser = await launch(engine);
    const { driver } = browser;
    const [across, down] = await driver.executeScript('return [outerWidth - innerWidth, outerHeight - innerHeight]');
    await driver
      .manage()
      .window()
      .setRect({ width: SIZES.tablet.width + across, height: SIZES.tablet.height + down });
  });
  afterAll(() => browser?.close());

  const expectNoErrors = async () => expect(await browser.driver.executeScript('return uncaught')).toEqual([]);
  return {
    /** Each page has a port of its own, and so storage of its own. */
    async open(path = '/') {
      const { driver } = browser;
      const server = await serveFolder(appFolder);
      onTestFinished(() => expectNoErrors().finally(() => driver.get('about:blank').finally(server.close)));
      await driver.get(new URL(path, server.url).href);
      await driver.executeScript(NOTE_ERRORS);
      return new Page(driver);
    },
    async reload() {
      await expectNoErrors();
      await browser.driver.navigate().refresh();
      await browser.driver.executeScript(NOTE_ERRORS);
    },
  };
}
