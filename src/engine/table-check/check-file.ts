import { strToU8, zipSync, type Zippable } from 'fflate';
import { resolvableGapMm } from '../../geometry';
import type { GapReading, TableCheck } from './check';
import { errorMm, checkResultOf } from './result';

/** JPEGs of the whole picture, by their readings' numbers. */
type Stills = ReadonlyMap<number, Uint8Array>;

const stillName = (number: number): string => `reading-${String(number).padStart(2, '0')}.jpg`;

/** A zip, like a play file: the check with its result, and a still for each reading that has one. */
export function writeCheckFile(check: TableCheck, stills: Stills, browser: string): Uint8Array<ArrayBuffer> {
  const result = checkResultOf(check.readings);
  const described = (reading: GapReading): object => ({
    ...reading,
    errorMm: result && errorMm(reading, result.gapZero.zeroMm),
    still: stills.has(reading.number) ? stillName(reading.number) : undefined,
  });
  const contents = {
    ...check,
    browser,
    result: result && { ...result, resolvableGapMm: resolvableGapMm(result.gapZero) },
    readings: check.readings.map(described),
    setAside: check.setAside.map(described),
  };
  const parts: Zippable = { 'check.json': strToU8(JSON.stringify(contents, null, 2)) };
  for (const [number, bytes] of stills) parts[stillName(number)] = [bytes, { level: 0 }];
  return zipSync(parts);
}
