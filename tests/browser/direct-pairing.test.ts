import type { Page } from 'playwright-core';
import { expect, it, vi } from 'vitest';
import { invitationIn } from '../../src/engine/relay/pairing';
import { invitationCode, readInvitation, readReply, replyCode } from '../../src/engine/relay/pairing-code';
import type { Peer } from '../../src/engine/relay/peer';
import { PIECE_BYTES } from '../../src/engine/relay/pieces';
import { freshGame, playedOn } from '../support/tapped-game';
import { seriousFaults } from './support/axe';
import { withCamera } from './support/camera';
import {
  codeOn,
  holdUp,
  holdUpCode,
  ON_LOOPBACK,
  pairPhone,
  PHONE,
  phoneCode,
  phoneFor,
  PORTRAIT_TABLET,
  scanTablet,
  showPhone,
  tabletCode,
  takeAway,
  withLineSpy,
} from './support/pairing';
import { benchClip, button } from './support/play';
import { sharedApp } from './support/shared-app';
import { runTo, situation, startGame, stepButton, tap, tapObviousStep, winToss } from './support/table';

const app = sharedApp(ON_LOOPBACK);
vi.setConfig({ testTimeout: 400_000 });

const PATIENTLY = { timeout: 60_000 };
/** Keeps each stream that is opened, to see that it is closed again. */
const KEEP_STREAMS = `{
  const open = navigator.mediaDevices.getUserMedia;
  globalThis.streams = [];
  navigator.mediaDevices.getUserMedia = (wanted) => open(wanted).then((stream) => (streams.push(stream), stream));
}`;
const withTestCamera = withCamera(benchClip('tackle-2').video, KEEP_STREAMS);
const isCameraOn = (page: Page) => page.evaluate('streams.some((stream) => stream.active)');
const hasControls = (phone: Page) => phone.getByRole('region', { name: 'Controls' }).isVisible();

async function gameByTaps({ book = /Tudor/i, prepare = withTestCamera } = {}) {
  const tablet = await app.open('/new-game', { ...PORTRAIT_TABLET, prepare });
  await startGame(tablet, { book });
  return tablet;
}

async function invitationOf(tablet: Page) {
  await button(tablet, 'Pair a phone').dblclick();
  const link = await scanTablet(tablet);
  return { link, peer: readInvitation(invitationIn(link)) as Peer };
}

it('goes on when the phone or the tablet drops out, and pairs again with no tap on the tablet', async () => {
  const tablet = await gameByTaps();
  const phone = await pairPhone(app, tablet);
  await winToss(phone);
  await expect.poll(() => isCameraOn(tablet), PATIENTLY).toBe(false);

  // A phone that comes back has the next invitation already, so it need not see the tablet's screen.
  const [profile, address] = [phone.context(), phone.url()];
  await phone.close();
  await tabletCode(tablet).waitFor();
  await runTo(tablet, 78);
  const reopened = await profile.newPage();
  await reopened.goto(address);
  await showPhone(reopened, tablet);
  expect(await situation(reopened)).toBe('Play 2 of 4 at the Bears 22');

  await tablet.reload();
  await phoneCode(reopened).waitFor();
  await holdUp(reopened, tablet);
  await tablet.getByText('The phone’s code is from another pairing').waitFor();
  await takeAway(tablet);
  await reopened.goto(await scanTablet(tablet));
  await reopened.getByText('Show this to the tablet').waitFor();
  await showPhone(reopened, tablet);
  await runTo(reopened, 81);
  expect(await situation(tablet)).toBe('Play 3 of 4 at the Bears 19');

  const secondTab = await profile.newPage();
  await secondTab.goto(address);
  await reopened.getByText('The remote is open in another tab').waitFor();
  await showPhone(secondTab, tablet);

  await button(tablet, 'Phone paired').click();
  await button(tablet, 'Unpair the phone').click();
  await phoneCode(secondTab).waitFor();
  await tablet.reload();
  await stepButton(tablet, 'Run').waitFor();
  expect(await button(tablet, 'Pair a phone').getAttribute('data-pairing')).toBe('off');
  expect(await isCameraOn(tablet)).toBe(false);
});

it('asks for a phone that has fallen silent, as one does that crashes or leaves the Wi-Fi', async () => {
  const tablet = await gameByTaps({ book: /arena/i });
  const phone = await pairPhone(app, tablet);
  await tapObviousStep(phone);
  const devTools = await phone.context().newCDPSession(phone);
  const address = phone.url();
  await Promise.all([phone.waitForEvent('crash'), void devTools.send('Page.crash').catch(() => {})]);
  await tabletCode(tablet).waitFor();
  const revived = await phone.context().newPage();
  await revived.goto(address);
  await showPhone(revived, tablet);
  await revived.getByLabel(/^The (game on the )?mat/).waitFor();
});

it('takes commands only from the phone whose code it read', async () => {
  const tablet = await gameByTaps();
  const { link, peer } = await invitationOf(tablet);
  const [coach, onlooker] = [await phoneFor(app, link), await phoneFor(app, link)];
  expect([await seriousFaults(tablet), await seriousFaults(coach)]).toEqual([[], []]);
  const onlookersReply = readReply([...(await codeOn(onlooker)).bytes], peer) as Peer;
  await showPhone(coach, tablet);
  await holdUp(onlooker, tablet);
  await winToss(coach);
  expect(await hasControls(onlooker)).toBe(false);

  // Once the coach's phone has gone, the other's code is still no good.
  await coach.close();
  await tablet.getByText('The phone’s code is from another pairing').waitFor();
  expect(await hasControls(onlooker)).toBe(false);

  // A phone at the address in a code is not let in unless it has the certificate that the code names.
  const nextLink = await scanTablet(tablet);
  const next = readInvitation(invitationIn(nextLink)) as Peer;
  const impostor = await phoneFor(app, nextLink);
  const reply = readReply([...(await codeOn(impostor)).bytes], next) as Peer;
  await holdUpCode(app, replyCode({ ...reply, fingerprint: onlookersReply.fingerprint }, next), tablet);
  await tablet.getByText('The phone could not be reached').waitFor();
  expect(await hasControls(impostor)).toBe(false);
  expect(await scanTablet(tablet)).not.toBe(nextLink);
});

it('says what is wrong with a code, and never dials an address outside the local network', async () => {
  // Neither device here can dial anything: it only notes what it was told.
  const withoutDialing = (page: Page) =>
    page.addInitScript(`globalThis.told = [];
      RTCPeerConnection.prototype.setRemoteDescription = async ({ sdp }) => void told.push(sdp);`);
  const tablet = await gameByTaps({ prepare: (page) => withTestCamera(page).then(() => withoutDialing(page)) });
  const { link, peer } = await invitationOf(tablet);
  const outsider: Peer = { ...peer, candidates: [{ host: { kind: 'ipv4', bytes: [203, 0, 113, 7] }, port: 5000 }] };

  for (const [code, words] of [
    ['A box of spare players', 'That is not a Line Judge remote’s code'],
    [replyCode(peer, peer).slice(0, -5), 'The phone’s code is not complete'],
    [replyCode(outsider, peer), 'That code leads outside your own network'],
  ] as const) {
    await holdUpCode(app, code, tablet);
    await tablet.getByText(words).waitFor();
  }
  expect(await tablet.evaluate('told')).toEqual([]);
  expect(await scanTablet(tablet)).toBe(link);

  const phone = await app.open(link.slice(0, -9), { ...PHONE, prepare: withoutDialing });
  await phone.getByText('The tablet’s code was cut off').waitFor();
  expect(await seriousFaults(phone)).toEqual([]);
  await phone.goto(link.replace(invitationIn(link), invitationCode(outsider)));
  await phone.getByText('That code leads outside your own network').waitFor();
  expect(await phone.evaluate('told')).toEqual([]);

  await button(tablet, 'Cancel').click();
  await expect.poll(() => isCameraOn(tablet), PATIENTLY).toBe(false);
});

it('says that pairing needs the camera, and goes on once it is allowed', async () => {
  const tablet = await gameByTaps();
  await tablet.evaluate(`testCamera.refusal = 'NotAllowedError'`);
  await button(tablet, 'Pair a phone').click();
  await tablet.getByText('The browser was not allowed to use the camera').waitFor();
  await tablet.evaluate('testCamera.refusal = undefined');
  await button(tablet, 'Try again').click();
  await tabletCode(tablet).waitFor();
});

it('pairs by the phone’s own scanner where it cannot open the link, and carries a long game whole', async () => {
  const { log } = playedOn(await freshGame({ rulebook: 'toepro' }), 280);
  const tablet = await app.open('/games', { ...PORTRAIT_TABLET, prepare: withTestCamera });
  const buffer = Buffer.from(JSON.stringify(log));
  await tablet.locator('input[type=file]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await tablet.getByRole('listitem', { name: 'Hawks v Bears' }).waitFor();
  await tablet.goto(app.urlOf(`/game?id=${log.id}`));
  await tap(tablet, 'More');
  await stepButton(tablet, 'Keep it by taps').click();
  await tap(tablet, 'Back');
  await invitationOf(tablet);
  await tablet.getByText('A phone cannot open 127.0.0.1').waitFor();

  const prepare = (page: Page) => Promise.all([withTestCamera(page), withLineSpy(page)]);
  const phone = await app.open('/broadcast', { ...PHONE, prepare });
  await phone.getByRole('link', { name: 'Use this device as the remote' }).click();
  await button(phone, 'Scan the tablet’s code').click();
  await holdUp(tablet, phone, { widthMm: 160, distanceMm: 450, at: [0.5, 0.55], turnDegrees: 5 });
  await showPhone(phone, tablet);
  expect(await isCameraOn(phone)).toBe(false);

  const playByPlay = async (page: Page) => {
    await tap(page, 'More', 'Play by play');
    await page.getByLabel('Show every step').check();
    return page.locator('li[data-status]').allTextContents();
  };
  expect(await playByPlay(phone)).toEqual(await playByPlay(tablet));
  expect(await phone.evaluate('lines.largest.controls')).toBeGreaterThan(PIECE_BYTES);
});
