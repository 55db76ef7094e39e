import { X509Certificate } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { serveApi } from '../../../src/node/server/api';
import { loadCertificate, makeCertificate } from '../../../src/node/server/certificate';
import { loadKeys } from '../../../src/node/server/keys';
import { lanAddresses } from '../../../src/node/server/network';
import { viewOf } from '../../../src/engine/game/view';
import { freshGame } from '../../support/tapped-game';
import { sampleGame } from '../../engine/relay/samples';
import { ask, connect, KEYS, modeOf, paired, privateMode, scratchFolder, testServer } from './support';

describe('the app', () => {
  it.each([
    ['/', 'the app'],
    ['/review?game=1', 'the app'],
    ['/overlay?table=2', 'the overlay'],
  ])('is at %s', async (path, text) => {
    expect(await ask((await testServer()).port, path)).toMatchObject({ status: 200, text });
  });

  it('drops a trailing slash, under which relative paths would break', async () => {
    const { headers } = await ask((await testServer()).port, '/overlay/?table=2');
    expect(headers.location).toBe('/overlay?table=2');
  });

  it('sends part of a file, and holds a worker to its own host', async () => {
    const { port } = await testServer();
    const { status, text, headers } = await ask(port, '/assets/worker-1a2b.js', { headers: { range: 'bytes=2-4' } });
    expect([status, text]).toEqual([206, '234']);
    expect(headers['content-security-policy']).toContain(
      `connect-src 'self' blob: data: ws://127.0.0.1:${port} wss://127.0.0.1:${port};`,
    );
  });

  it.each([
    '/../private.txt',
    '/%2e%2e/private.txt',
    '/assets/..%2f..%2fprivate.txt',
    '/..%5cprivate.txt',
    '/.hidden',
    '/assets/missing.js',
    '/index.html%00',
    '/%E0%A4%A',
    '//private.txt',
    '/certificate.crt',
  ])('has nothing at %s', async (path) => {
    expect(await ask((await testServer()).port, path)).toMatchObject({ status: 404, text: 'There is no such page.\n' });
  });

  it('cannot be written to', async () => {
    expect((await ask((await testServer()).port, '/index.html', { method: 'PUT' })).status).toBe(405);
  });

  it('names a port that is taken', async () => {
    const { port } = await testServer();
    await expect(testServer({ port })).rejects.toThrow(`port ${port} is already in use`);
  });
});

describe('strangers', () => {
  it.each(['other.example', 'localhost.other.example', 'localhost@other.example'])(
    'cannot call it %s',
    async (host) => {
      const { port, url } = await testServer();
      for (const path of ['/', '/api/state']) expect((await ask(port, path, { headers: { host } })).status).toBe(403);
      await expect(connect(url, 1, { headers: { host } })).rejects.toThrow('403');
    },
  );

  it.each(['https://other.example', 'http://127.0.0.1:1', 'null'])(
    'get no socket and no key from %s',
    async (origin) => {
      const { port, url } = await testServer();
      await expect(connect(url, 1, { origin })).rejects.toThrow('403');
      expect((await ask(port, '/api/pairing', { method: 'POST', headers: { origin } })).status).toBe(403);
    },
  );

  it('get no key for being on the network', () => {
    let status;
    const request = { method: 'POST', headers: {}, socket: { remoteAddress: '192.0.2.7' } };
    const response = { writeHead: (given) => ((status = given), { end() {} }) };
    serveApi(
      { relay: { states: [] }, keys: KEYS, lanUrl: null },
      new URL('http://localhost/api/pairing'),
      request,
      response,
    );
    expect(status).toBe(403);
  });
});

describe('/api/state', () => {
  it('answers when no game is on', async () => {
    const response = await fetch(`${(await testServer()).url}/api/state`);
    expect([response.status, await response.json()]).toEqual([200, { version: 1, table: 1, live: false, game: null }]);
  });

  it("gives each table's own game, also as flat rows", async () => {
    const { url } = await testServer();
    const get = async (path) => (await fetch(url + path)).json();
    const [emptyRow] = await get('/api/state?table=3&format=rows');
    (await paired(url, 'referee', 3)).send({ type: 'state', game: sampleGame(), stage: null });
    await expect
      .poll(() => get('/api/state?table=3'))
      .toEqual({ version: 1, table: 3, live: true, game: sampleGame() });
    expect((await get('/api/state')).game).toBeNull();
    expect((await get('/api/tables')).tables.map(({ table }) => table)).toEqual([3]);
    const [row] = await get('/api/state?table=3&format=rows');
    expect(row).toMatchObject({ team1Name: 'Hawks', team2Score: 10, clock: '5:12', downAndDistance: '2nd & 7' });
    expect(Object.keys(row)).toEqual(Object.keys(emptyRow));
  });

  it('gives plays left and time-outs as columns', async () => {
    const { url } = await testServer();
    const game = await freshGame({ rulebook: 'toepro' });
    const { facts } = viewOf(game).scoreboard;
    const playsLeft = { label: 'Plays left', value: '12' };
    (await paired(url, 'referee')).send({
      type: 'state',
      game: sampleGame({ facts: [playsLeft, ...facts] }),
      stage: null,
    });
    await expect
      .poll(async () => (await fetch(`${url}/api/state?format=rows`)).json())
      .toMatchObject([{ playsLeft: '12', team1TimeOuts: '3', team2TimeOuts: '3' }]);
  });

  it('winds a running clock on', async () => {
    const { url } = await testServer();
    const clocks = [true, false].map((running) => ({ label: 'Clock', seconds: 600, running, main: running }));
    (await paired(url, 'referee')).send({ type: 'state', game: sampleGame({ clocks }), stage: null });
    const seconds = async () =>
      (await (await fetch(`${url}/api/state`)).json()).game?.clocks.map((clock) => clock.seconds);
    await expect.poll(async () => (await seconds())?.[0], { timeout: 30_000 }).toBeLessThan(599.9);
    expect((await seconds())[1]).toBe(600);
  });

  it.each(['0', '33', 'two', '1.5', ''])('says that "%s" is no table', async (table) => {
    const { status, text } = await ask((await testServer()).port, `/api/state?table=${table}`);
    expect([status, JSON.parse(text).error]).toEqual([400, 'The table must be a number from 1 to 32.']);
  });
});

describe('on a network', () => {
  it('speaks HTTPS that its own certificate vouches for, and HTTP for OBS, on one port', async () => {
    const names = ['studio.local', '127.0.0.1'];
    const certificate = await makeCertificate(names);
    const { port, url, lanUrl } = await testServer({ lan: { names, certificate, host: '127.0.0.1' } });
    expect(lanUrl).toBe(`https://studio.local:${port}`);

    const ca = (await ask(port, '/certificate.crt')).text;
    expect(ca).not.toContain('PRIVATE');
    expect(new X509Certificate(ca).ca).toBe(true);
    expect((await ask(port, '/', { ca, headers: { host: `studio.local:${port}` } })).text).toBe('the app');

    const secureUrl = url.replace('http', 'https');
    const tablet = await connect(secureUrl, 1, { ca, origin: secureUrl });
    tablet.send({ type: 'pair', version: 1, role: 'referee', key: KEYS.referee });
    tablet.send({ type: 'state', game: sampleGame(), stage: null });
    await (await connect(url)).hears('state', ({ game }) => game?.id === 'game-1');
  });

  it('keeps its certificate until it meets a new address, and then remembers the old one', async () => {
    const home = scratchFolder();
    const first = await loadCertificate(home, ['192.0.2.1']);
    expect(await loadCertificate(home, ['192.0.2.1'])).toEqual(first);
    const moved = await loadCertificate(home, ['192.0.2.2']);
    expect(moved.replaced).toBe(true);
    expect(new X509Certificate(moved.certificate.cert).subjectAltName).toBe(
      'IP Address:192.0.2.2, IP Address:192.0.2.1',
    );
    expect(modeOf(join(home, 'certificate.json'))).toBe(privateMode());
  });

  it('keeps its keys until asked to unpair, mends a damaged file and refuses a newer one', () => {
    const home = scratchFolder();
    const { referee } = loadKeys(home).keys;
    expect(loadKeys(home).keys.referee).toBe(referee);
    expect(loadKeys(home, { renew: true }).keys.referee).not.toBe(referee);
    writeFileSync(join(home, 'pairing.json'), '{"vers');
    expect(loadKeys(home).kept).toBe(true);
    writeFileSync(join(home, 'pairing.json'), '{"version":2}');
    expect(() => loadKeys(home)).toThrow('newer version');
  });

  it('offers the Wi-Fi address before a virtual one', () => {
    const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
    expect(lanAddresses({ lo: at('127.0.0.1', true), docker0: at('172.17.0.1'), en0: at('10.0.0.8') })).toEqual([
      '10.0.0.8',
      '172.17.0.1',
    ]);
  });
});
