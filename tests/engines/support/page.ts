import { By, Key, type WebDriver, type WebElement } from 'selenium-webdriver';
import { expect, vi } from 'vitest';

const PATIENTLY = { timeout: 90_000, interval: 100 };

/** An expectation that is tried until it holds. */
export const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, PATIENTLY);

/** WebDriver acts at once or fails, so everything here tries again until the page is ready for it. */
export class Page {
  constructor(readonly driver: WebDriver) {}

  /** The text of everything that matches, as it is written and not as it is styled. */
  texts(selector: string): Promise<string[]> {
    return this.driver.executeScript(
      'return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)',
      selector,
    );
  }

  async text(selector = 'body') {
    return (await this.texts(selector)).join('\n');
  }

  /** Does something to the first enabled element that matches, and whose label or text holds `words`. */
  on<Result>(selector: string, words: string, action: (element: WebElement) => Promise<Result>): Promise<Result> {
    return vi.waitFor(async () => {
      const element = await this.driver.executeScript(
        `return [...document.querySelectorAll(arguments[0])].find(
          (each) => !each.disabled && (each.ariaLabel ?? each.textContent).includes(arguments[1]))`,
        selector,
        words,
      );
      if (!element) throw new Error(`There is no ${selector} "${words}" in: ${await this.text()}`);
      return action(element);
    }, PATIENTLY);
  }

  click(words: string, selector = 'button, a, label') {
    return this.on(selector, words, (element) => element.click());
  }

  type(label: string, text: string) {
    return this.on('label', label, (element) => element.findElement(By.css('input')).sendKeys(text));
  }

  press(...keys: string[]) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** Moves a line's grip to a yard with the arrow keys, half a yard at a time. */
  slide(label: string, yard: number) {
    return this.on('[role=slider]', label, async (grip) => {
      for (let off; (off = yard - Number(await grip.getAttribute('aria-valuenow'))) !== 0;) {
        await grip.sendKeys(Key.SHIFT, off > 0 ? Key.ARROW_RIGHT : Key.ARROW_LEFT);
      }
    });
  }

  /** WebDriver cannot work a file dialog, so the file goes to the input behind the button. */
  chooseFile(buttonName: string, path: string) {
    return this.on('button', buttonName, (button) =>
      button.findElement(By.xpath('following-sibling::input[@type="file"]')).sendKeys(path),
    );
  }

  /** Taps a pixel of a 1080p picture. */
  tapPixel([x, y]: number[]) {
    return this.on('[data-board]', '', async (board) => {
      const { width, height } = await board.getRect();
      const fromCenter = { x: Math.round((x / 1920 - 0.5) * width), y: Math.round((y / 1080 - 0.5) * height) };
      await this.driver
        .actions()
        .move({ origin: board, ...fromCenter })
        .click()
        .perform();
    });
  }
}
