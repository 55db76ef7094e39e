import { beforeEach, expect, it } from 'vitest';
import { viewOf } from '../../src/engine/game/view';
import { telecastOf } from '../../src/engine/relay/coverage';
import { remoteLink } from '../../src/engine/relay/pairing';
import { makeCertificate } from '../../src/node/server/certificate';
import { KEYS, paired, testServer } from '../node/server/support';
import { freshGame, playedOn } from '../support/tapped-game';
import { appFolder } from './support/app';
import { seriousFaults } from './support/axe';
import { appWithRelay, remoteLinkFrom } from './support/on-air';
import { button } from './support/play';
import { runTo, situation, startGame, stepButton, tap, tapObviousStep, winToss } from './support/table';

const { app, relay } = appWithRelay();
// A table keeps an unfinished game, and each test leaves one.
beforeEach(() => relay.stop().then(() => relay.start()));

const stateOf = async (table = 1) => (await fetch(`${relay.url}/api/state?table=${table}`)).json();
const PATIENTLY = { timeout: 60_000 };

async function gameByTaps(book?: RegExp) {
  const page = await app.open('/new-game');
  await startGame(page, { book });
  return page;
}

const badLinks = (link: string) => [
  [link.slice(0, -5), 'That pairing link is cut off'],
  [`${link.slice(0, -5)}AAAAA`, 'That pairing link is out of date'],
];

const pairedPhone = async () => app.open(await remoteLinkFrom(await app.open('/broadcast')), { size: 'phone' });

it('plays a game from a phone, through a reload and a restart of the relay', async () => {
  const [table, phone] = [await gameByTaps(), await pairedPhone()];
  await winToss(phone);
  await runTo(phone, 41);
  expect(await situation(phone)).toContain('41');
  expect(await situation(table)).toBe(await situation(phone));
  expect(phone.url()).not.toContain('key=');
  expect(await seriousFaults(phone)).toEqual([]);

  await relay.stop();
  await phone.getByText('Reaching the table').waitFor();
  await table.getByText('Off air').waitFor();
  await runTo(table, 44);
  await relay.start();
  await phone.getByTestId('situation').getByText('44').waitFor();

  await phone.reload();
  await tap(phone, 'More', 'Play by play');
  await button(phone, /Tackled at the 41/).click();
  await stepButton(phone, 'Re-spot').waitFor();
  expect((await stateOf()).game.field.scrimmageYard).toBe(44);

  await tap(phone, 'Wave off');
  await phone.getByRole('alert').getByText('1 later play is kept on hold').waitFor();
  await tap(phone, 'Keep what fits');
  await expect.poll(async () => (await stateOf()).game.situation, PATIENTLY).toBe('Under review');
  await tap(phone, 'Down here');
  await table.getByTestId('situation').getByText('Play 3 of 4 at the Hawks 44').waitFor();
});

it('takes a phone on to the next game with no tap, once the last is over', async () => {
  const referee = await paired(relay.url, 'referee');
  const show = (game) => {
    referee.send({ type: 'state', game: telecastOf(game, viewOf(game), 0), stage: null });
    referee.send({ type: 'controls', controls: { table: { game: viewOf(game) } } });
  };
  show(playedOn(await freshGame()));
  const phone = await app.open(remoteLink(relay.url, 1, KEYS.remote(1)), { size: 'phone' });
  await phone.getByTestId('situation').waitFor();
  show(await freshGame({ id: 'next' }));
  await stepButton(phone, 'Heads').click();
  expect((await referee.hears('request', ({ request }) => request.gameId)).request.gameId).toBe('next');
});

it('gives no controls to a phone with no key, or with another table’s', async () => {
  await winToss(await gameByTaps());
  const link = await remoteLinkFrom(await app.open('/broadcast'));
  for (const address of ['/remote', link.replace('table=1', 'table=2')]) {
    const phone = await app.open(address, { size: 'phone' });
    await phone.getByText('This device is not paired').waitFor();
    expect(await phone.getByRole('button').count()).toBe(0);
    expect(await seriousFaults(phone)).toEqual([]);
  }
});

it('keeps a phone’s good key through a link that is cut off or out of date', async () => {
  await gameByTaps();
  const link = await remoteLinkFrom(await app.open('/broadcast'));
  const phone = await app.open(link, { size: 'phone' });
  await stepButton(phone, 'Heads').waitFor();
  for (const [bad, words] of badLinks(link)) {
    await phone.goto(bad);
    await phone.getByText(words).waitFor();
    await phone.reload();
    await stepButton(phone, 'Heads').waitFor();
  }
});

it('tells a second referee that the table is taken, and lets it have another', async () => {
  await winToss(await gameByTaps());
  await expect.poll(async () => (await stateOf()).live, PATIENTLY).toBe(true);
  const { game } = await stateOf();
  const second = await gameByTaps();
  await second.getByText('Off air').click();
  await second.getByText('Table 1 has a referee already').waitFor();
  await second.getByRole('combobox', { name: 'Table' }).selectOption('2');
  await button(second, 'Put this game on table 2').click();
  await expect.poll(async () => (await stateOf(2)).game?.id, PATIENTLY).toBeDefined();
  expect((await stateOf()).game.id).toBe(game.id);
});

it('shows a grid game’s diagram on the overlay, the program and the remote', async () => {
  const [table, phone, overlay] = [await gameByTaps(/arena/i), await pairedPhone(), await app.open('/overlay')];
  const program = await table.context().newPage();
  await program.goto(app.urlOf('/program'));
  await tapObviousStep(phone);
  for (const page of [overlay, program, phone]) {
    await page.getByLabel(/^The (game on the )?mat/).waitFor();
    await page.getByText('Bears').first().waitFor();
    expect(await seriousFaults(page)).toEqual([]);
  }
});

it('pairs a tablet over HTTPS with a table, whose game an overlay then gets over plain HTTP', async () => {
  const names = ['127.0.0.1'];
  const certificate = await makeCertificate(names);
  const lan = { names, host: names[0], certificate, named: { name: 'studio.local', certificate } };
  const { url } = await testServer({ appDir: appFolder, lan });
  const computer = await app.open(`${url}/broadcast`);
  await computer.getByRole('combobox', { name: 'Table' }).selectOption('3');
  await button(computer, 'Pair a tablet').click();
  await computer.getByRole('img', { name: 'The pairing code' }).waitFor();
  expect(await seriousFaults(computer)).toEqual([]);
  expect(await computer.getByLabel('Pairing link').inputValue()).toMatch(/^https:\/\/studio\.local:/);
  await computer.getByRole('radio', { name: 'By number' }).check();
  const link = await computer.getByLabel('Pairing link').inputValue();
  expect(link).toMatch(/^https:\/\/127\./);

  const tablet = await app.open(link, { ignoreHTTPSErrors: true });
  await tablet.getByText('paired as the referee of table 3').waitFor();
  await tablet.getByRole('link', { name: 'To the game' }).first().click();
  await startGame(tablet);
  await computer.goto(await computer.getByLabel('Overlay address').inputValue());
  await computer.getByText('Hawks').first().waitFor();

  // A bad link leaves the good key in place.
  const other = await tablet.context().newPage();
  const [[cutOff, words], [outOfDate]] = badLinks(link);
  await other.goto(cutOff);
  await other.getByText(words).waitFor();
  // The relay trusts its own computer whatever the key, so this is its answer to another device.
  await other.route('**/api/pairing*', (route) => route.fulfill({ status: 403, json: { error: 'Not paired.' } }));
  await other.goto(outOfDate);
  await other.getByText('That pairing link is out of date').waitFor();
  expect(await other.evaluate('localStorage["linejudge.broadcast"]')).toContain(link.split('#pair=')[1]);
});
