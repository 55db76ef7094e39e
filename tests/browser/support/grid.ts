import type { Page } from 'playwright-core';
import { viewOf } from '../../../src/engine/game/view';
import type { Point } from '../../../src/geometry/point';
import type { DemoStep } from '../../../src/rules/grid/shared/demo';
import { placeOf } from '../../../src/rules/grid/shared/ground';
import type { Table } from '../../rules/grid/support';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const latestStep = (page: Page, text: string) =>
  page.getByLabel('Latest steps').locator('li', { hasText: text }).first().waitFor();
export const cellOf = (page: Page, piece: string) => page.locator(`[data-piece=${piece}]`).getAttribute('data-cell');

/** Presses one of the controls by its label. */
export const step = (page: Page, label: string) =>
  page.getByRole('region', { name: 'Controls' }).locator(`[data-step="${label}"]`).first().click();

/** Where a point of the diagram is on the screen. */
export const onScreen = (page: Page, point: Point) =>
  page.getByRole('application').evaluate((svg: SVGSVGElement, { x, y }) => {
    const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()!);
    return [at.x, at.y] as [number, number];
  }, point);

export async function drag(page: Page, from: Point, to: Point) {
  await page.mouse.move(...(await onScreen(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, to)), { steps: 2 });
  await page.mouse.up();
}

/** Does on the screen what a demo's step says, and the same to `mirror`, which tells it the labels to look for. */
export async function perform(page: Page, mirror: Table, { prompt: id, answer = {} }: DemoStep) {
  const { choice, dice, face, cell, number, moves } = answer as Record<string, never>;
  const place = (each) => placeOf(mirror.diagram(), each);
  if (moves) {
    for (const { piece, cell: to } of moves as { piece: string; cell: number[] }[]) {
      await drag(page, place(mirror.piece(piece).cell), place(to));
      await latestStep(page, mirror.move({ [piece]: to }).line().text);
    }
    return;
  }
  const prompt = mirror.prompt(id);
  if (prompt.menu) for (const label of ['More', prompt.menu]) await step(page, label);
  if (!prompt.next || prompt.kind === 'action') await step(page, prompt.label);
  if (choice) await step(page, (prompt.choices as { id; label }[]).find((each) => each.id === choice)!.label);
  if (face) await step(page, face === 'heads' ? 'Heads' : 'Tails');
  for (const die of (dice ?? []) as number[]) await step(page, String(die));
  if (cell) {
    await page.getByTestId('lit').waitFor();
    await page.mouse.click(...(await onScreen(page, place(cell))));
  }
  if (number) {
    await page.getByRole('slider').fill(String(number));
    await step(page, 'Confirm');
  }
  const { text } = mirror.do(id, answer).line();
  if (viewOf(mirror.game()).scoreboard.result) await page.getByRole('region', { name: 'Game summary' }).waitFor();
  else await page.getByLabel('Latest steps').locator('li:first-child', { hasText: text }).waitFor();
}

/** Starts a game from a file, as the quickest way to one with given teams and house rules. */
export async function importGame(page: Page, urlOf: (path: string) => string, mirror: Table) {
  const { log } = mirror.game();
  await page.goto(urlOf('/games'));
  const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(log)) };
  await page.locator('input[type=file]').setInputFiles(file);
  await page.locator(`a[href*="id=${log.id}"]`).first().waitFor();
  await page.goto(urlOf(`/game?id=${log.id}`));
}

/** For `prepare`: a camera that shows whatever `showCamera` last gave it. */
export const withStillCamera = (page: Page) =>
  page.addInitScript(`{
    const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
    const context = (globalThis.cameraContext = canvas.getContext('2d'));
    context.fillRect(0, 0, 1280, 720);
    setInterval(() => context.drawImage(canvas, 0, 0), 200);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  }`);

export const showCamera = (page: Page, rgba: Uint8ClampedArray) =>
  page.evaluate(`cameraContext.putImageData(new ImageData(
    new Uint8ClampedArray(Uint8Array.fromBase64('${Buffer.from(rgba.buffer).toString('base64')}').buffer), 1280), 0, 0)`);
