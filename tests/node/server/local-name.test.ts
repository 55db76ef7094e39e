import { spawnSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { hostname, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { keptCertificateFor, loadCertificate } from '../../../src/node/server/certificate';
import { joinNetwork } from '../../../src/node/server/join-network';
import { pairingAdvice } from '../../../src/node/server/pairing-advice';
import { ask, connect, KEYS, modeOf, privateMode, scratchFolder, testServer } from './support';

vi.mock('node:os', { spy: true });
vi.mock('node:child_process', () => ({ spawnSync: vi.fn() }));

const NAME = 'studio.local';
let warnings: string[];

beforeEach(() => {
  warnings = [];
  vi.spyOn(console, 'error').mockImplementation((text) => warnings.push(text));
  vi.mocked(hostname).mockReturnValue('Studio');
  vi.mocked(spawnSync).mockReturnValue({ stdout: 'Studio\n' });
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** `serve --lan` on a computer that its network has given this address. It listens on loopback only. */
async function serveAt(home: string, address: string) {
  vi.mocked(networkInterfaces).mockReturnValue({ en0: [{ address, family: 'IPv4', internal: false }] });
  const server = await testServer({ lan: { ...(await joinNetwork(home)), host: '127.0.0.1' } });
  const headersFor = (name: string) => ({ host: `${name}:${server.port}` });
  return {
    ...server,
    authorityAt: async (name: string) =>
      (await ask(server.port, '/certificate.crt', { headers: headersFor(name) })).text,
    /** As a device that trusts `ca` and nothing else. Node checks the certificate against the Host header. */
    open: async (name: string, ca: string) => (await ask(server.port, '/', { ca, headers: headersFor(name) })).text,
  };
}

/** What the release before the name's own certificate left in the folder. */
const earlierRelease = async (home: string, hostName: string) =>
  (await loadCertificate(home, ['192.0.2.1', 'localhost', '127.0.0.1', hostName])).certificate.authority;

it('is still trusted by name after a new address, and gives a new certificate to the number only', async () => {
  const home = scratchFolder();
  const first = await serveAt(home, '192.0.2.1');
  const ca = await first.authorityAt(NAME);
  expect([await first.authorityAt('192.0.2.1'), warnings]).toEqual([ca, []]);

  const moved = await serveAt(home, '192.0.2.2');
  expect([await moved.open(NAME, ca), await moved.authorityAt(NAME)]).toEqual(['the app', ca]);
  const origin = moved.lanNameUrl;
  const asTablet = { ca, origin, servername: NAME, headers: { host: new URL(origin).host } };
  await (await connect(moved.url.replace('http', 'https'), 1, asTablet)).hears('state');
  await expect(moved.open('127.0.0.1', ca)).rejects.toThrow('unable to verify');
  expect(await moved.open('127.0.0.1', await moved.authorityAt('192.0.2.2'))).toBe('the app');
  expect(warnings).toEqual([expect.stringContaining(`Those that use ${NAME} need nothing`)]);
  expect(modeOf(join(home, 'name-certificate.json'))).toBe(privateMode());
});

it.each(['192.0.2.1', '192.0.2.2'])('honors by name an earlier release’s certificate, at %s', async (address) => {
  const home = scratchFolder();
  const ca = await earlierRelease(home, NAME);
  expect(await (await serveAt(home, address)).open(NAME, ca)).toBe('the app');
});

it('takes the name that a Mac answers to, and leaves its trusted certificate alone', async () => {
  const home = scratchFolder();
  const ca = await earlierRelease(home, 'mac.local');
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  vi.mocked(hostname).mockReturnValue('Mac.lan');
  const server = await serveAt(home, '192.0.2.1');
  expect([await server.authorityAt('192.0.2.1'), await server.open('mac.local', ca)]).toEqual([ca, 'the app']);
  expect([await server.open(NAME, await server.authorityAt(NAME)), warnings]).toEqual(['the app', []]);
});

it('says when the name’s certificate has run out, and uses the number’s from then on', async () => {
  const home = scratchFolder();
  const ca = await (await serveAt(home, '192.0.2.1')).authorityAt(NAME);
  vi.setSystemTime(Date.now() + 100 * 86_400_000);
  await serveAt(home, '192.0.2.2');
  vi.setSystemTime(new X509Certificate(ca).validTo);
  const server = await serveAt(home, '192.0.2.2');
  expect(await server.authorityAt(NAME)).toBe(await server.authorityAt('192.0.2.2'));
  expect(warnings.at(-1)).toContain(`The certificate for ${NAME} is new`);
});

it('reads name-certificate.json in the released format of certificate.json', () => {
  const [home, released] = [scratchFolder(), 'fixtures/throwaway-keys/certificate.json'];
  const { cert } = JSON.parse(readFileSync(released, 'utf8'));
  copyFileSync(released, join(home, 'name-certificate.json'));
  vi.setSystemTime(new X509Certificate(cert).validFrom);
  expect(keptCertificateFor(home, 'throwaway.invalid').cert).toBe(cert);
});

it('offers the name and then the number, and answers to no other name', async () => {
  const { port, lanUrl, lanNameUrl } = await serveAt(scratchFolder(), '192.0.2.1');
  expect(pairingAdvice(lanUrl, lanNameUrl, KEYS).match(/https?:[^\s?]+/g)).toEqual([
    `https://${NAME}:${port}/broadcast`,
    `http://${NAME}:${port}/certificate.crt`,
    `https://192.0.2.1:${port}/broadcast`,
    `http://192.0.2.1:${port}/certificate.crt`,
    `https://192.0.2.1:${port}/remote`,
  ]);
  expect(JSON.parse((await ask(port, '/api/pairing', { method: 'POST' })).text)).toMatchObject({
    lanUrl: `https://192.0.2.1:${port}`,
    lanNameUrl: `https://${NAME}:${port}`,
  });
  expect((await ask(port, '/', { headers: { host: 'other.local' } })).status).toBe(403);
});

it('offers only the number where the computer’s name cannot be an address', async () => {
  vi.mocked(hostname).mockReturnValue('Zoë’s PC');
  vi.mocked(spawnSync).mockReturnValue({ stdout: '' });
  const { lanUrl, lanNameUrl } = await serveAt(scratchFolder(), '192.0.2.1');
  expect(pairingAdvice(lanUrl, lanNameUrl, KEYS)).toMatch(/^\nScan this with[^]*https:\/\/192\.0\.2\.1/);
});
