import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkSchema } from '../../../src/engine/table-check/check';
import { writeCheckFile } from '../../../src/engine/table-check/check-file';
import { checkResultOf } from '../../../src/engine/table-check/result';
import { checked } from '../../../src/engine/text/fields';
import { gapBetween, outlineOf } from '../../../src/geometry/outline';
import { checkOf } from './support';

function opened(bytes: Uint8Array) {
  const parts = unzipSync(bytes);
  const json = JSON.parse(strFromU8(parts['check.json']));
  return { parts, json, check: checked(checkSchema, json, 'check.json') };
}

const first = opened(readFileSync('fixtures/table-check/version-1.zip'));

it('reads a file of the first format, and finds its zero again', () => {
  const { json, check, parts } = first;
  expect(check.readings).toHaveLength(10);
  expect(checkResultOf(check.readings)!.gapZero.zeroMm).toBeCloseTo(json.result.gapZero.zeroMm, 6);
  expect([...parts[json.readings[0].still].subarray(0, 2)]).toEqual([0xff, 0xd8]);
});

it('holds poses and outlines that give each reading’s gap', () => {
  for (const { bases, appliedZeroMm, gapMm } of first.check.readings) {
    const [a, b] = bases.map((base) => outlineOf(base, base.shape));
    expect(Math.abs(gapBetween(a, b) + appliedZeroMm - gapMm)).toBeLessThan(0.2);
  }
});

it('writes all of a check, with each reading’s error and still', () => {
  const check = checkOf([0.4, 1.16, 0.5, 1.26, 0.6, 1.46]);
  const still = new Uint8Array([0xff, 0xd8, 1]);
  const { json, parts, check: read } = opened(writeCheckFile(check, new Map([[6, still]]), 'A browser'));
  expect(read).toEqual(check);
  expect(json.readings[5]).toMatchObject({ errorMm: expect.closeTo(0.2), still: 'reading-06.jpg' });
  expect(json.readings[0].still).toBeUndefined();
  expect(parts['reading-06.jpg']).toEqual(still);
});

it('writes a check that was left halfway, without a result', () => {
  expect(opened(writeCheckFile(checkOf([0.4]), new Map(), '')).json).not.toHaveProperty('result');
});

it('refuses a check from a newer release', () => {
  expect(() => checked(checkSchema, { ...first.json, version: 2 }, 'check.json')).toThrow(/newer Line Judge/);
});
