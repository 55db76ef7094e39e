import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { WebSocket } from 'ws';
import { viewOf } from '../../src/engine/game/view';
import { telecastOf } from '../../src/engine/relay/coverage';
import { startGame, tap, winToss } from '../../tests/browser/support/table';
import { SAMPLE_STAGE, sampleAction } from '../../tests/engine/relay/samples';
import { after, freshGame, playedOn } from '../../tests/support/tapped-game';
import { openApp, percentile, type Section } from '../section';

const [TABLES, VIEWERS, FPS] = [8, 50, 30];
const [CALLS, CALL_EVERY_MS] = [100, 210];
const TARGET_MS = 50;

async function connect(url: string, table: number): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/relay?table=${table}`);
  await once(socket, 'open');
  return socket;
}

/** A referee that streams 22 players. Each call re-spots the last play, which always changes the score bug. */
async function scriptedReferee(url: string, table: number) {
  const { refereeKey } = await (await fetch(`${url}/api/pairing`, { method: 'POST' })).json();
  const socket = await connect(url, table);
  const send = (message: object): void => socket.send(JSON.stringify(message));
  send({ type: 'pair', version: 1, role: 'referee', key: refereeKey });
  let game = await freshGame();
  while (viewOf(game).scoreboard.downs?.down !== 2) game = playedOn(game, 1);
  const target = viewOf(game).lastCall!.id;
  let frame = 0;
  const streaming = setInterval(() => send({ type: 'action', action: sampleAction(frame++ / 10) }), 1000 / FPS);
  const referee = {
    calledAt: 0,
    call(): void {
      referee.calledAt = Date.now();
      const report = { kind: 'tackle', spotYard: 45 + (game.log.entries.length % 2) };
      game = after(game, { type: 'overrule', target, answer: { report } });
      send({ type: 'state', game: telecastOf(game, viewOf(game), Date.now()), stage: SAMPLE_STAGE });
    },
    close(): void {
      clearInterval(streaming);
      socket.close();
    },
  };
  referee.call();
  return referee;
}

/** Notes the time of the first frame after each change to the down and distance. */
const watchScoreBug = (overlay: Page) =>
  overlay
    .getByRole('region', { name: 'Score' })
    .locator('> :last-child')
    .evaluate((bug) => {
      const drawn: number[] = Object.assign(globalThis, { drawn: [] }).drawn;
      const note = (): void => void requestAnimationFrame(() => drawn.push(Date.now()));
      new MutationObserver(note).observe(bug, { subtree: true, childList: true, characterData: true });
    });

async function waitsUntilDrawn(overlay: Page, calls: number[]): Promise<number[]> {
  await sleep(1000);
  const drawn = await overlay.evaluate<number[]>('drawn');
  if (drawn.length === 0) throw new Error('The overlay drew no call.');
  return calls.map((at) => (drawn.find((time) => time >= at) ?? Infinity) - at);
}

/** Enters a run and takes it back, over and over. Resolves with the time of each tap that changed the game. */
async function tapCalls(table: Page): Promise<number[]> {
  await table.evaluate(() => {
    const taps: number[] = Object.assign(globalThis, { taps: [] }).taps;
    const isCall = (target: EventTarget | null) =>
      (target as Element).closest('[data-step="Spot it here"], [data-step="Undo"]');
    addEventListener('click', ({ target }) => isCall(target) && taps.push(Date.now()), { capture: true });
  });
  await tap(table, 'Run');
  for (let call = 0; call < CALLS / 4; call++) {
    await tap(table, 'Tackled');
    for (const label of ['Spot it here', 'Undo']) {
      await sleep(CALL_EVERY_MS);
      await table.locator(`[data-step="${label}"]`).evaluate((step: HTMLElement) => step.click());
      await sleep(CALL_EVERY_MS);
    }
  }
  return table.evaluate('taps');
}

async function measure(url: string, report: Parameters<Section['run']>[0]): Promise<void> {
  const figure = (name: string, waits: number[]): void =>
    report({ name: `${name}, p95`, value: percentile(waits, 0.95), unit: 'ms', atMost: TARGET_MS });
  const app = await openApp({ url });
  const referees = await Promise.all(Array.from({ length: TABLES }, (_, index) => scriptedReferee(url, index + 1)));
  const viewers = await Promise.all(
    Array.from({ length: VIEWERS - 1 }, (_, index) => connect(url, (index % TABLES) + 1)),
  );
  try {
    const overlay = await app.open('/overlay', { size: 'broadcast' });
    await watchScoreBug(overlay);
    await sleep(1000);
    const heard: number[] = [];
    for (const viewer of viewers) {
      viewer.on('message', (data) => {
        const { type, table } = JSON.parse(String(data));
        if (type === 'state') heard.push(Date.now() - referees[table - 1].calledAt);
      });
    }
    const calls: number[] = [];
    for (let turn = 0; turn < CALLS * TABLES; turn++) {
      referees[turn % TABLES].call();
      if (turn % TABLES === 0) calls.push(referees[0].calledAt);
      await sleep(CALL_EVERY_MS / TABLES);
    }
    const drawn = await waitsUntilDrawn(overlay, calls);
    figure('call to every viewer', heard);
    figure('call to the overlay’s frame, in Chromium', drawn);

    referees[0].close();
    const table = await app.open('/new-game');
    await startGame(table);
    await winToss(table);
    await overlay.getByText('Play 1 of 4').waitFor();
    await sleep(3000);
    await watchScoreBug(overlay);
    figure('tap at the table, stored, to the overlay’s frame', await waitsUntilDrawn(overlay, await tapCalls(table)));
  } finally {
    for (const client of [...referees, ...viewers]) client.close();
    await app.close();
  }
}

export default {
  summary: `a call reaching ${VIEWERS} viewers on loopback, while ${TABLES} tables stream players at ${FPS} fps`,
  async run(report) {
    const home = mkdtempSync(join(tmpdir(), 'linejudge-'));
    const env = { ...process.env, LINEJUDGE_HOME: home };
    const server = spawn(process.execPath, ['bin/linejudge.js', 'serve', '--port', '0'], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    try {
      const [, port] = /:(\d+)\//.exec(String(await once(server.stdout, 'data')))!;
      await measure(`http://127.0.0.1:${port}`, report);
    } finally {
      server.kill();
      rmSync(home, { recursive: true, force: true });
    }
  },
} satisfies Section;
