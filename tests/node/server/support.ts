import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { request as httpsRequest, type RequestOptions } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { keysFrom } from '../../../src/node/server/keys';
import { startServer, type ServerOptions } from '../../../src/node/server/server';

export const KEYS = keysFrom('a secret for tests');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'linejudge-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const modeOf = (path: string) => statSync(path).mode;

/** What this system reports of a file that only its owner may read. Windows has no such bits, and guards by folder. */
export function privateMode() {
  const path = join(scratchFolder(), 'private');
  writeFileSync(path, '', { mode: 0o600 });
  return modeOf(path);
}

/** A server on a free port, with a stand-in app that has a private file beside it. */
export async function testServer(options: Partial<ServerOptions> = {}) {
  const folder = scratchFolder();
  const appDir = join(folder, 'app');
  mkdirSync(join(appDir, 'assets'), { recursive: true });
  const files = {
    'index.html': 'the app',
    'overlay.html': 'the overlay',
    'assets/worker-1a2b.js': '0123456789',
    '.hidden': 'private',
    '../private.txt': 'private',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(appDir, name), text);
  const server = await startServer({ appDir, keys: KEYS, ...options });
  onTestFinished(server.close);
  return server;
}

/** Unlike fetch, this sends the path and the Host header exactly as given. */
export async function ask(port: number, path: string, options: RequestOptions = {}) {
  const send = options.ca ? httpsRequest : httpRequest;
  const [response] = await once(send({ host: '127.0.0.1', port, path, agent: false, ...options }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, text: (await response.toArray()).join('') };
}

export async function connect(url: string, table = 1, options = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/relay?table=${table}`, options);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const last = (type: string) => heard.findLast((message) => message.type === type);
  return {
    socket,
    heard,
    closed,
    last,
    send: (message) => socket.send(JSON.stringify(message)),
    hears: (type: string, matches = (_message) => true) =>
      vi.waitUntil(() => last(type) && matches(last(type)) && last(type), { timeout: 60_000, interval: 5 }),
  };
}

export async function paired(url: string, role: 'referee' | 'remote', table = 1, device = undefined) {
  const client = await connect(url, table);
  client.send({ type: 'pair', version: 1, role, device, key: role === 'referee' ? KEYS.referee : KEYS.remote(table) });
  await client.hears('paired');
  return client;
}
