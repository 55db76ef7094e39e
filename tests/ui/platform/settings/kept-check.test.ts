import { readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { keepCheck, keptCheck, loadKeptCheck, zeroUnder } from '../../../../src/ui/platform/settings/kept-check';

const SAVED = readFileSync('fixtures/table-check/kept-version-1.json', 'utf8');
const KEPT = JSON.parse(SAVED);

function parseKeptCheck(text: string) {
  vi.stubGlobal('localStorage', { getItem: () => text });
  return loadKeptCheck();
}
afterEach(() => vi.unstubAllGlobals());

it('opens a result kept in the first format', () => {
  expect(parseKeptCheck(SAVED)).toEqual({ kept: KEPT });
});

it.each([
  [SAVED.slice(0, 80), /damaged/],
  ['null', /damaged/],
  [JSON.stringify({ ...KEPT, gapZero: { ...KEPT.gapZero, zeroMm: 40 } }), /damaged/],
  [JSON.stringify({ ...KEPT, version: 2 }), /newer/],
])('does not use a result that it cannot read, and says why (%#)', (text, problem) => {
  expect(parseKeptCheck(text)).toEqual({ problem: expect.stringMatching(problem) });
});

it('gives the correction only under the conditions of its check, until it is forgotten', () => {
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: stored.get.bind(stored),
    setItem: stored.set.bind(stored),
    removeItem: stored.delete.bind(stored),
  });
  keepCheck(KEPT);
  expect(JSON.parse(stored.get('linejudge.table-check'))).toEqual(KEPT);
  expect(loadKeptCheck().kept).toEqual(KEPT);
  expect(zeroUnder(() => KEPT.conditions)).toEqual(KEPT.gapZero);
  expect(zeroUnder(() => ({ ...KEPT.conditions, cameraName: 'Laptop camera' }))).toBeUndefined();
  expect(zeroUnder(() => undefined)).toBeUndefined();
  keepCheck(undefined);
  expect(zeroUnder(() => KEPT.conditions)).toBeUndefined();
  expect(stored.size).toBe(0);
});

it('uses a result that there is no room to store, and says so', () => {
  const setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  vi.stubGlobal('localStorage', { setItem });
  keepCheck(KEPT);
  expect(keptCheck.get()).toEqual({ kept: KEPT, problem: expect.stringContaining('until the page is closed') });
});
