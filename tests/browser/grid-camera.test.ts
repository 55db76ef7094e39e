import { expect, it } from 'vitest';
import { placeOf } from '../../src/rules/grid/shared/ground';
import { tableFor, type Table } from '../rules/grid/support';
import { PLAIN_TABLE, randomTable, renderMat } from '../vision/grid/render-mat';
import { seriousFaults } from './support/axe';
import { button, cellOf, importGame, latestStep, showCamera, step, withStillCamera } from './support/grid';
import { sharedApp } from './support/shared-app';

const app = sharedApp();

const PLAIN = { ...PLAIN_TABLE, turn: 0.03, tilt: 0.1, fill: 1 };

/** The game's pieces on a rendered mat whose pitch starts at `origin`. `changes` moves some to other points of the pitch. */
function pictureOf(table, mirror: Table, origin: number[], changes = {}) {
  const figures = mirror.diagram().pieces.map(({ id, team, cell }) => {
    const { x, y } = changes[id] ?? placeOf(mirror.diagram(), cell);
    return { at: [x + origin[0], y + origin[1]], team, heading: Math.PI * team };
  });
  return renderMat(table, figures);
}

async function tapPicture(page, pixels: number[][]) {
  const picture = page.getByRole('img', { name: 'The mat as the camera sees it' });
  for (const [x, y] of pixels) {
    const box = (await picture.boundingBox())!;
    await page.mouse.click(box.x + (x * box.width) / 1280, box.y + (y * box.height) / 720);
  }
}

it('follows an arena ball match: a plain move is entered, a border is asked about, and an undo is not fought', async () => {
  const table = randomTable(1, { ...PLAIN, shape: 'square', columns: 32, rows: 10 });
  const mirror = (await tableFor('arena-ball'))
    .pick('call', 'visitors-heads')
    .do('toss', { face: 'heads' })
    .pick('pick-goal', 'right')
    .do('play');
  const page = await app.open('/grid', { prepare: withStillCamera });
  const show = (changes = {}) => showCamera(page, pictureOf(table, mirror, [4, 2], changes).rgba);
  await importGame(page, app.urlOf, mirror);
  await show();
  await button(page, 'The pitch is right').waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'The pitch is right').click();
  await page.getByText('Watching').waitFor();

  await show({ a2: { x: 15, y: 3 } });
  await latestStep(page, 'Hawks Runner 2 moves 25 ft, C15 to D20.');

  await show({ a2: { x: 15, y: 3 }, b3: { x: 17.5, y: 1 } });
  await page.getByText('On a border: which cell?').waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await page.getByRole('radio', { name: 'B23' }).check();
  await button(page, 'Enter the moves').click();
  await latestStep(page, 'Owls Striker 3 moves 20 ft, B19 to B23.');

  await step(page, 'Undo');
  await page.getByText('Set down on the mat: Owls Striker 3 on B19.').waitFor();
  expect(await cellOf(page, 'b3')).toBe('B19');

  await page.reload();
  await show({ a2: { x: 16, y: 3 } });
  await page.getByText('D20 to D21: 5 ft').waitFor();
  expect(await button(page, 'The pitch is right').count()).toBe(0);
}, 400_000);

it('takes a hex grid from four taps, and follows a move on it', async () => {
  const table = randomTable(2, { ...PLAIN, shape: 'hex', columns: 24, rows: 13 });
  const mirror = (await tableFor('hex-football', { playersPerSide: 5 }))
    .do('toss', { face: 'heads' })
    .roll('snap', 1, 1, 1);
  const page = await app.open('/grid', { prepare: withStillCamera });
  await importGame(page, app.urlOf, mirror);
  await page.getByText('No hex grid was found.').waitFor();
  await button(page, 'Tap the grid').click();
  const { rgba, pixelOf } = pictureOf(table, mirror, [2, 0]);
  await showCamera(page, rgba);
  const row = Math.sqrt(3) / 2;
  const middles = [
    [13, 4 * row],
    [17, 4 * row],
    [19, 8 * row],
    [15, 8 * row],
  ];
  await tapPicture(
    page,
    middles.map((point) => pixelOf(point as never)),
  );
  await button(page, 'Change the count: 4 × 4').waitFor();
  await button(page, 'The pitch is right').click();
  await page.getByText('Watching').waitFor();

  await showCamera(page, pictureOf(table, mirror, [2, 0], { b2: placeOf(mirror.diagram(), [-1, 6]) }).rgba);
  await latestStep(page, 'Owls 2 moves 5 hexes, H11 to H6.');
  expect(await cellOf(page, 'b2')).toBe('H6');
}, 400_000);

it('asks for the squares between four corners where it cannot count them, and keeps both over a reload', async () => {
  const table = randomTable(1, { ...PLAIN, shape: 'square', columns: 32, rows: 10, inkStrength: 0, barrel: 0 });
  const mirror = await tableFor('arena-ball');
  const page = await app.open('/grid', { prepare: withStillCamera });
  await importGame(page, app.urlOf, mirror);
  await page.getByText('No square grid was found. The picture is too dark.').waitFor();
  await button(page, 'Tap the grid').click();
  const { rgba, pixelOf } = pictureOf(table, mirror, [4, 2]);
  await showCamera(page, rgba);
  await tapPicture(page, [[640, 360]]);
  await button(page, 'Undo the tap').click();
  const corners = [
    [0.5, 0.5],
    [30.5, 0.5],
    [30.5, 8.5],
    [0.5, 8.5],
  ];
  await tapPicture(
    page,
    corners.map((point) => pixelOf(point as never)),
  );
  await page.getByText('could not be counted').waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await page.getByLabel('Squares from 1 to 2').fill('30');
  await page.getByLabel('Squares from 2 to 3').fill('8');
  await button(page, 'Use this count').click();
  await button(page, 'Change the count: 30 × 8').waitFor();

  await page.reload();
  await showCamera(page, rgba);
  await button(page, 'Change the count: 30 × 8').waitFor();
}, 400_000);
