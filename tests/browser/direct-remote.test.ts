import type { Page } from 'playwright-core';
import { expect, it, vi } from 'vitest';
import { PIECE_BYTES } from '../../src/engine/relay/pieces';
import { toBoard, type Pixel } from '../../src/geometry';
import { diagramView } from '../../src/ui/components/board/view';
import { readout } from './review/support';
import { seriousFaults } from './support/axe';
import { playTo } from './support/camera';
import { asIpad } from './support/ipad';
import {
  holdUp,
  ON_LOOPBACK,
  pairPhone,
  phoneCode,
  PORTRAIT_TABLET,
  tabletCode,
  takeAway,
  withLineSpy,
} from './support/pairing';
import { button, placeOf } from './support/play';
import { finishPossession, plays, ready, toSnapOf, truth, untilPlay, VIDEO, watching } from './support/possession';
import { sharedApp } from './support/shared-app';
import { andWait, downloaded, startGame, stepButton, tap, winToss } from './support/table';

const app = sharedApp(ON_LOOPBACK);

vi.setConfig({ testTimeout: 1_200_000 });

/** An iPad's camera lies along its long side, so held upright its picture is turned. */
const TABLET_RIG = [asIpad(VIDEO, 'ipad.rotation = 90'), withLineSpy];

async function tabletOverTheBoard() {
  const prepare = (page: Page) => Promise.all(TABLET_RIG.map((give) => give(page)));
  const tablet = await app.open('/new-game', { ...PORTRAIT_TABLET, prepare });
  await startGame(tablet, { byTaps: false });
  await button(tablet, 'The lines match').click();
  await stepButton(tablet, 'Heads').waitFor();
  expect(await tablet.evaluate('spy.calibration.camera')).toMatchObject({ width: 1080, height: 1920 });
  return tablet;
}

/** Taps, on the phone's diagram, the player who is at a pixel of the video before it was turned. */
async function tapPlayer(phone: Page, tablet: Page, [across, down]: Pixel) {
  const { camera, board } = await tablet.evaluate<never>('spy.calibration');
  const view = diagramView(board);
  const pixel = view.pixelOf(toBoard(camera, [camera.width - 1 - down, across]));
  await phone.getByRole('application').scrollIntoViewIfNeeded();
  await andWait(phone, async () => phone.mouse.click(...(await placeOf(phone, pixel, view))));
}

it('plays a camera possession on a turned, upright tablet from a phone that was paired by QR codes, with no relay', async () => {
  const tablet = await tabletOverTheBoard();
  const addresses: string[] = [];
  const listen = (page: Page) => {
    page.context().on('request', (request) => addresses.push(request.url()));
    page.on('websocket', (socket) => addresses.push(socket.url()));
    return withLineSpy(page);
  };
  tablet.context().on('request', (request) => addresses.push(request.url()));
  const phone = await pairPhone(app, tablet, { prepare: listen });
  const tapHolderOf = (play: number) => tapPlayer(phone, tablet, plays[play].holder.pixel);
  expect(phone.url()).not.toContain('code=');

  await winToss(phone);
  await toSnapOf(tablet, 0);
  await watching(phone);
  expect(await seriousFaults(phone)).toEqual([]);
  await tapHolderOf(0);
  await ready(phone);

  // The phone drops out with a play called. The tablet asks for it again, but not while the play is live.
  await phone.reload();
  await tabletCode(tablet).waitFor();
  await playTo(tablet, Math.round((30 * (truth[0].boardStarts + truth[0].time)) / 2));
  await tabletCode(tablet).waitFor({ state: 'detached' });
  await expect
    .poll(
      () =>
        tablet
          .workers()
          .map((worker) => worker.url())
          .join(),
      { timeout: 60_000 },
    )
    .not.toContain('scanner');
  await toSnapOf(tablet, 1);
  await untilPlay(tablet, 2);
  // This time it is held right over the players, who must all be known again afterward.
  await phoneCode(phone).waitFor();
  await holdUp(phone, tablet, { at: [0.68, 0.5], turnDegrees: 100 });
  await untilPlay(phone, 2);
  await phone.getByText('Part of the line-up is hidden').waitFor();
  // It hides the quarterback, and a running back must not be taken for him.
  await tap(phone, 'Pass');
  await phone.getByText('The camera could not tell. Who has the ball?').waitFor();
  await tap(phone, 'Back');
  const willAsk = stepButton(phone, 'Pass').getByText('Name the player');
  await willAsk.waitFor();
  await takeAway(tablet);
  await tablet.waitForFunction('spy.latestSight.bases.filter(({ hidden }) => !hidden).length === 22');
  await willAsk.waitFor({ state: 'detached' });

  await tap(phone, 'Pass');
  await ready(phone);
  await finishPossession(tablet, phone, tapHolderOf);

  // The call's picture and the play's file are each far more than a data channel takes at once.
  await phone.getByRole('radio', { name: 'The call' }).check();
  const still = phone.getByRole('img', { name: 'The frame of the call' });
  expect(await still.evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth))).toBe(960);
  const jpeg = Buffer.from((await still.getAttribute('src'))!.split(',')[1], 'base64');
  expect([jpeg.length > PIECE_BYTES, jpeg.subarray(-2).toString('hex')]).toEqual([true, 'ffd9']);
  await expect
    .poll(
      async () => {
        if (await button(phone, /^Review: /).isVisible()) await button(phone, /^Review: /).click();
        return readout(phone).isVisible();
      },
      { timeout: 120_000, interval: 1000 },
    )
    .toBe(true);
  expect(await phone.getByText('This play has no video').count()).toBe(0);
  expect(await phone.evaluate('lines.largest.reply')).toBeGreaterThan(256 * 1024);
  await phone.getByRole('link', { name: 'Back to the game' }).click();
  await stepButton(phone, 'Toward the left').waitFor();

  await tap(tablet, 'More');
  const { entries } = JSON.parse(String((await downloaded(tablet, 'Export the game')).buffer));
  const calls = entries.filter(({ by }) => by === 'camera');
  expect(calls.map(({ answer }) => answer.report.kind)).toEqual(truth.map(({ kind }) => kind));
  expect(entries.length - calls.length).toBe(3 + 6);

  for (const page of [tablet, phone]) {
    expect(new Set(await page.evaluate<string[]>('lines.servers.map((each) => JSON.stringify(each))'))).toEqual(
      new Set(['[]']),
    );
  }
  expect(addresses.filter((address) => address.includes('zxing_reader'))).not.toEqual([]);
  expect(addresses.filter((address) => !/^(blob|data):/.test(address) && !address.startsWith(app.urlOf('/')))).toEqual(
    [],
  );
});
