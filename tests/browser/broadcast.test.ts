import { expect, it, vi } from 'vitest';
import { xOfYard } from '../../src/geometry/board';
import { connect } from '../node/server/support';
import { endEarlier, rule } from './review/support';
import { seriousFaults } from './support/axe';
import { playTo, withCamera } from './support/camera';
import { appWithRelay, isScrimmageBlue, lineError, pixelsOf, remoteLinkFrom, truePixel } from './support/on-air';
import { benchClip, button, tapPixel } from './support/play';
import { savedVideo, scoreReader, turfShare } from './support/reel';
import { runTo, scoreboard, spotAt, startGame, tap } from './support/table';

const { app, relay } = appWithRelay();
const { video, setup, truth } = benchClip('tackle-2');
const PATIENTLY = { timeout: 120_000, interval: 500 };
const HALF_HD = { viewport: { width: 960, height: 540 } };

const gameOnAir = async () => (await (await fetch(`${relay.url}/api/state`)).json()).game;
const standing = truth.frames.at(-1).bases;

/** Pixels along a yard line where, at the end of the clip, nobody stands and no graphic lies. */
function openTurfOn(yard: number) {
  const x = xOfYard(truth.board, yard);
  return Array.from({ length: 27 }, (_, step) => (step - 13) * 12)
    .filter((y) => standing.every((base) => Math.hypot(base.x - x, base.y - y) > 42))
    .map((y) => truePixel(truth, x, y))
    .filter(([, row]) => row > 220 && row < 860);
}

const expectLineAt = (overlay, yard: number) =>
  vi.waitFor(async () => {
    const pixels = await pixelsOf(overlay);
    const errors = openTurfOn(yard).map((pixel) => lineError(pixels, pixel));
    expect(errors.length).toBeGreaterThan(2);
    expect(Math.max(...errors)).toBeLessThan(3);
    return pixels;
  }, PATIENTLY);

/** The tops of the bases that stand on a yard line, right where it crosses them. */
const playersOn = (yard: number) =>
  standing
    .filter(({ x }) => Math.abs(x - xOfYard(truth.board, yard)) < 7)
    .map(({ y }) => truePixel(truth, xOfYard(truth.board, yard), y, truth.base.heightMm));

async function readyForTheClip() {
  const table = await app.open('/new-game', { prepare: withCamera(video) });
  await startGame(table);
  await tap(table, 'Heads', 'Offense first', 'Toward the left');
  await runTo(table, setup.play.scrimmageYard);
  await tap(table, 'More');
  await button(table, 'Use the camera').click();
  await tap(table, 'Back');
  await table.locator('[data-fault]').first().waitFor();
  // The camera has only just started, and a tap does nothing until it has dealt the sides.
  await vi.waitFor(async () => {
    await tapPixel(table, setup.play.holder.pixel);
    await table.getByText('Ready: switch on').waitFor({ timeout: 5000 });
  }, PATIENTLY);
  return table;
}

it('carries a play from the camera in one profile to the overlay in another', { timeout: 900_000 }, async () => {
  const table = await readyForTheClip();
  const overlay = await app.open('/overlay', { size: 'broadcast' });
  const viewer = await connect(relay.url);

  // The play moves the line, which passes under the players.
  await playTo(table);
  await scoreboard(table).getByText('Play 3 of 4').waitFor();
  const { spotYard } = truth.ruling;
  const pixels = await expectLineAt(overlay, spotYard);
  expect(pixels.clearShare).toBeGreaterThan(0.85);
  expect(playersOn(spotYard).length).toBeGreaterThan(0);
  for (const pixel of playersOn(spotYard)) expect(pixels.at(pixel)[3]).toBe(0);
  const gains = viewer.heard.flatMap(({ action }) => action?.gainYards ?? []);
  expect(gains.at(-1) - gains[0]).toBeGreaterThan(3);

  // The program has the same line, over the video, and a replay.
  const program = await table.context().newPage();
  await program.setViewportSize(HALF_HD.viewport);
  await program.goto(app.urlOf('/program'));
  await vi.waitFor(async () => {
    const { at } = await pixelsOf(program);
    const isBlue = (pixel) => isScrimmageBlue(at(pixel.map((place) => (place - 0.5) / 2)));
    expect(openTurfOn(spotYard).every(isBlue)).toBe(true);
    expect(playersOn(spotYard).some(isBlue)).toBe(false);
    const [red, green] = at(openTurfOn(7.5)[0].map((place) => place / 2));
    expect(green).toBeGreaterThan(red + 20);
  }, PATIENTLY);
  const replayTag = program.getByRole('paragraph').filter({ hasText: /^Replay$/ });
  await vi.waitFor(async () => {
    // On a busy machine the replay may be over before a screenshot is taken.
    if (!(await replayTag.isVisible())) await program.keyboard.press('r');
    const { at } = await pixelsOf(program);
    expect(isScrimmageBlue(at(openTurfOn(setup.play.scrimmageYard)[0].map((place) => (place - 0.5) / 2)))).toBe(true);
  }, PATIENTLY);
  await replayTag.waitFor({ state: 'detached' });

  // It follows the carrier in a replay, and records itself.
  await program.keyboard.press('c');
  await button(program, /Record/).press('Enter');
  await button(program, /Stop and save 0:0[2-9]/).waitFor();
  await program.keyboard.press('r');
  await replayTag.waitFor();
  await replayTag.waitFor({ state: 'detached' });
  await program.mouse.move(200, 200);
  const { frames, seconds, ...recording } = await savedVideo(program, 'Stop and save', 1);
  expect(recording).toMatchObject({ codec: 'h264', width: 1280, height: 720 });
  expect(seconds).toBeGreaterThan(5);
  expect([...new Set(frames.map(await scoreReader(program)))]).toEqual(['0-0']);
  const [wide, close] = [frames[1], frames.at(-3)!].map(turfShare);
  expect(wide).toBeGreaterThan(0.25);
  expect(close).toBeGreaterThan(1.3 * wide);
  await program.goto(app.urlOf('/film'));
  await program.getByText(recording.name, { exact: true }).waitFor();
  await program.close();

  // The relay starts again, and an unpaired remote changes nothing.
  await relay.stop();
  await relay.start();
  const before = await vi.waitUntil(gameOnAir, PATIENTLY);
  const stranger = await connect(relay.url);
  stranger.send({ type: 'request', id: 1, request: { type: 'command', gameId: before.id, command: { type: 'undo' } } });
  expect(await stranger.hears('refused')).toMatchObject({ cause: 'unpaired' });
  expect((await gameOnAir()).call).toEqual(before.call);

  // A paired one sees the call, and overturns it.
  const link = await remoteLinkFrom(await app.open('/broadcast'));
  const remote = await app.open(link);
  await remote.getByRole('img', { name: 'The frame of the call' }).waitFor();
  expect(await seriousFaults(remote)).toEqual([]);
  await tap(remote, 'Re-spot');
  await spotAt(remote, 62);
  await expectLineAt(overlay, 62);
  expect((await gameOnAir()).call).toMatchObject({ status: 'overturned', spotYard: 62 });

  // As an official's laptop, it fetches the play and rules on it.
  await button(remote, /^Review/).click();
  await remote.getByText('Measured finely').waitFor({ timeout: 600_000 });
  await overlay.getByText('Under review').waitFor();
  await endEarlier(remote, 6);
  await rule(remote, 'Overturned');
  await overlay.getByText('Under review').waitFor({ state: 'detached' });
  const { field, downs } = await gameOnAir();
  expect(field.scrimmageYard).toBeGreaterThan(spotYard);
  await overlay.getByText(`Ball on ${downs.ballOn}`).waitFor();

  // The program does not pass off a dead camera's last frame as live.
  const monitor = await table.context().newPage();
  await monitor.goto(app.urlOf('/program'));
  await table.evaluate('testCamera.unplug()');
  await monitor.getByRole('heading', { name: 'No picture' }).waitFor();
});
