import type { Page } from 'playwright-core';
import { beforeEach, expect, it } from 'vitest';
import { makeCertificate } from '../../src/node/server/certificate';
import { keysFrom } from '../../src/node/server/keys';
import { connect } from '../node/server/support';
import { seriousFaults } from './support/axe';
import { appWithRelay, remoteLinkFrom } from './support/on-air';
import { button } from './support/play';
import { runTo, startGame, stepButton, winToss } from './support/table';

const { app, relay } = appWithRelay();
beforeEach(() => relay.stop().then(() => relay.start()));

async function tabBeside(page: Page, path: string) {
  const tab = await page.context().newPage();
  await tab.goto(app.urlOf(path));
  return tab;
}

const toBroadcast = (page: Page) => page.getByRole('link', { name: /^Broadcast/ }).click();

it('runs two tables in one browser, and moves a table and its phone to another game only when asked', async () => {
  const first = await app.open('/new-game');
  await startGame(first);
  await winToss(first);
  const phone = await app.open(await remoteLinkFrom(await app.open('/broadcast')), { size: 'phone' });
  await runTo(phone, 41);
  const viewer = await connect(relay.url);

  const second = await tabBeside(first, '/grid');
  await button(second, 'Watch a demo').first().click();
  await button(second, 'Pause').click();
  await second.goto(app.urlOf('/new-game'));
  await startGame(second, { book: /TOEPRO/i });
  await second.getByText('Off air').click();
  await second.getByText('Table 1 is kept for Hawks v Bears').waitFor();
  expect(await seriousFaults(second)).toEqual([]);
  await second.getByRole('combobox', { name: 'Table' }).selectOption('2');
  await button(second, 'Put this game on table 2').click();
  await second.getByText('Table 2 is on the air').waitFor();
  expect(new Set(viewer.heard.flatMap(({ game }) => game?.rulebook ?? []))).toEqual(new Set(['tudor-2017']));

  const program = await tabBeside(first, '/program?table=2');
  await program.getByText('Coin toss').waitFor();
  await program.goto(app.urlOf('/program'));
  await program.getByText('Play 2 of 4').waitFor();
  await program.keyboard.press('r');
  await program.getByText('The last play was called by hand').waitFor();

  await second.getByRole('combobox', { name: 'Table' }).selectOption('1');
  await button(second, 'Put this game on table 1').click();
  await first.getByText('Off air').waitFor();
  await program.getByText('Coin toss').waitFor();
  await phone.getByText('The table has another game').waitFor();
  expect(await phone.locator('[inert]').getByTestId('situation').textContent()).toContain('41');
  await button(phone, 'Switch to that game').click();
  await stepButton(phone, 'Heads').waitFor();
});

it('says when a game is off the air, keeps it on through a reload, and follows a relay that restarts otherwise', async () => {
  const table = await app.open('/new-game');
  await startGame(table);
  const [studio, program] = [await app.open('/broadcast'), await tabBeside(table, '/program')];
  await program.getByText('Coin toss').waitFor();
  await toBroadcast(table);
  await table.getByText('Hawks v Bears is on table 1').waitFor();
  await table.reload();
  await table.getByText('Hawks v Bears is on table 1').waitFor();
  await table.getByText('Table 1 is on the air').waitFor();

  const link = await remoteLinkFrom(studio);
  await relay.stop();
  await studio.getByText('Table 1 is off the air').waitFor();
  const names = ['127.0.0.1'];
  await relay.start({ keys: keysFrom(), lan: { names, host: names[0], certificate: await makeCertificate(names) } });
  await studio.getByText('Table 1 is on the air').waitFor();
  const newLink = await remoteLinkFrom(studio);
  expect(newLink).toMatch(/^https:/);
  expect(newLink.split('#')[1]).not.toBe(link.split('#')[1]);

  const { game } = await (await fetch(`${relay.url}/api/state`)).json();
  await table.close();
  await studio.getByText('The referee is not connected').waitFor();
  await program.getByRole('heading', { name: 'Off the air' }).waitFor();
  await tabBeside(program, `/game?id=${game.id}`);
  await program.getByRole('heading', { name: 'Off the air' }).waitFor({ state: 'detached' });
});
