import { X509Certificate } from 'node:crypto';
import { cpSync, readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { loadCertificate } from '../../src/node/server/certificate';
import { loadKeys } from '../../src/node/server/keys';
import { scratchFolder } from '../node/server/support';

const FOLDER = 'fixtures/throwaway-keys';
const { names, key, cert, authority } = JSON.parse(readFileSync(`${FOLDER}/certificate.json`, 'utf8'));
const NAMES = ['throwaway.invalid', '192.0.2.1'];

/** A copy, since the server writes over a file that it cannot use. */
function home() {
  const folder = scratchFolder();
  cpSync(FOLDER, folder, { recursive: true });
  return folder;
}

afterEach(() => vi.useRealTimers());

it('gives the same keys from pairing.json, so that paired devices stay paired', () => {
  const { keys } = loadKeys(home());
  expect([keys.referee, keys.remote(2), keys.remote(3)]).toEqual([
    'b7Opko7GtZiy9lMzLv5Hq9',
    'MLBOub0n5zPw3XkY0vSS1A',
    'Z3pTXOYZDEuKCKLtAIzCJn',
  ]);
});

it('uses certificate.json as it is, so that a tablet goes on trusting it', async () => {
  vi.setSystemTime(new X509Certificate(cert).validFrom);
  expect(names).toEqual(NAMES);
  expect(await loadCertificate(home(), NAMES)).toEqual({
    certificate: { names, key, cert, authority },
    replaced: false,
  });
});

it('carries its names over to a new certificate once it has run out', async () => {
  vi.setSystemTime(new X509Certificate(cert).validTo);
  const { certificate, replaced } = await loadCertificate(home(), ['localhost']);
  expect([certificate.names, replaced]).toEqual([['localhost', ...NAMES], true]);
});
