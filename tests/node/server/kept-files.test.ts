import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { keptCertificateFor, loadCertificate, makeCertificate } from '../../../src/node/server/certificate';
import { loadKeys } from '../../../src/node/server/keys';
import { scratchFolder } from './support';

const NAMES = ['throwaway.invalid'];
const CERTIFICATE = readFileSync('fixtures/throwaway-keys/certificate.json', 'utf8');
const withFields = (fields: object) => JSON.stringify({ ...JSON.parse(CERTIFICATE), ...fields });
const another = await makeCertificate(NAMES);
let warnings: string[];

beforeEach(() => {
  warnings = [];
  vi.spyOn(console, 'error').mockImplementation((text) => warnings.push(text));
});
afterEach(() => vi.restoreAllMocks());

function homeWith(file: string, text: string) {
  const home = scratchFolder();
  writeFileSync(join(home, file), text);
  return home;
}

it('says nothing of files that are not there yet', async () => {
  const home = join(scratchFolder(), 'new');
  loadKeys(home);
  await loadCertificate(home, NAMES);
  expect([warnings, readdirSync(home).sort()]).toEqual([[], ['certificate.json', 'pairing.json']]);
});

it.each([
  ['', 'the file is empty'],
  ['{"version":1,"secret":"6z3kSIpQ', 'the file is cut short: its JSON ends too soon'],
  ['{"version":1}', 'in the file, "secret" is missing'],
  ['{"version":1,"secret":"6z3k"}', 'in the file, "secret" must have at least 43 characters'],
])('sets aside a pairing.json that reads %j, and says what follows, once', (text, why) => {
  const home = homeWith('pairing.json', text);
  expect(loadKeys(home).keys.referee).toBe(loadKeys(home).keys.referee);
  expect(warnings).toEqual([
    `${join(home, 'pairing.json')} cannot be used: ${why}.
It is kept as pairing.json.damaged-1, and a new one takes its place.
Every tablet and phone must be paired again.
`,
  ]);
  expect(readFileSync(join(home, 'pairing.json.damaged-1'), 'utf8')).toBe(text);
});

it('keeps each damaged file, and a folder in its place too', () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'pairing.json'));
  loadKeys(home);
  writeFileSync(join(home, 'pairing.json'), 'null');
  loadKeys(home);
  expect(warnings[0]).toContain('it is a folder');
  expect(readdirSync(home).sort()).toEqual(['pairing.json', 'pairing.json.damaged-1', 'pairing.json.damaged-2']);
});

it.each([
  ['is cut short', '{"version":1,"key":"MIGH//AgEA'],
  ['"cert" is missing', withFields({ cert: undefined })],
  ['do not fit together', withFields({ key: 'garbled' })],
  ['do not fit together', withFields({ key: another.key })],
  ['do not fit together', withFields({ authority: another.authority })],
])('sets aside a certificate.json of which it says: %s', async (why, text) => {
  const home = homeWith('certificate.json', text);
  expect(keptCertificateFor(home, NAMES[0])).toBeUndefined();
  const { certificate } = await loadCertificate(home, NAMES);
  expect(await loadCertificate(home, NAMES)).toEqual({ certificate, replaced: false });
  expect(warnings).toEqual([
    expect.stringMatching(`certificate.json cannot be used: .*${why}[^]*stay paired, but trust the certificate again`),
  ]);
  expect(readFileSync(join(home, 'certificate.json.damaged-1'), 'utf8')).toBe(text);
});

it.each<[string, (home: string) => unknown]>([
  ['pairing.json', (home) => loadKeys(home)],
  ['pairing.json', (home) => loadKeys(home, { renew: true })],
  ['certificate.json', (home) => loadCertificate(home, NAMES)],
])('leaves alone a %s from a newer version', async (file, load) => {
  const home = homeWith(file, '{"version":2}');
  await expect(async () => load(home)).rejects.toThrow('newer version of Line Judge');
  expect([warnings, readdirSync(home), readFileSync(join(home, file), 'utf8')]).toEqual([[], [file], '{"version":2}']);
});
