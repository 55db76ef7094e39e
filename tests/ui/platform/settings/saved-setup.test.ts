import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { loadSetup, saveSetup } from '../../../../src/ui/platform/settings/saved-setup';

const SAVED = readFileSync('fixtures/table-setup.json', 'utf8');

function storageHolding(text: string | null) {
  vi.stubGlobal('localStorage', { getItem: () => text, setItem: (_, next) => (text = next) });
  return () => text;
}
function parseSetup(text: string) {
  storageHolding(text);
  return loadSetup();
}
afterEach(() => vi.unstubAllGlobals());

it('opens a table set-up saved in the first format', () => {
  const { setup, problem } = parseSetup(SAVED);
  expect(problem).toBeUndefined();
  expect(setup).toEqual(JSON.parse(SAVED));
  expect(setup.measurements.board?.fieldLengthMm).toBe(960);
});

it('keeps the measurements when another camera is chosen', () => {
  storageHolding(SAVED);
  expect(saveSetup({ cameraId: 'laptop' })).toBe(true);
  expect(loadSetup().setup).toEqual({ ...JSON.parse(SAVED), cameraId: 'laptop' });
});

it('says so when a set-up is from a newer version, and does not write over it', () => {
  const stored = storageHolding('{"version":2}');
  expect(loadSetup().problem).toMatch(/newer/);
  expect(saveSetup({ cameraId: 'laptop' })).toBe(false);
  expect(stored()).toBe('{"version":2}');
});

it('reports storage that is full', () => {
  const setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  vi.stubGlobal('localStorage', { getItem: () => SAVED, setItem });
  expect(saveSetup({ measurements: {} })).toBe(false);
});

it('gives a damaged set-up a message and no measurements', () => {
  const cutShort = fc.nat(SAVED.trim().length - 1).map((length) => SAVED.slice(0, length));
  const outOfRange = fc.constant(SAVED.replace('960', '-960'));
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string(), cutShort, outOfRange), (text) => {
      expect(parseSetup(text)).toMatchObject({ problem: expect.stringContaining('not used') });
      expect(parseSetup(text).setup.measurements).toEqual({});
    }),
    { seed: 1 },
  );
});
