import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { checkPlayFileSize, readPlayFile, writePlayFile } from '../../../src/engine/formats/play-file';
import { readSetup } from '../../../src/engine/record/read';
import { decidingMoment, nearMisses } from '../../../src/engine/review/moments';
import { callSentence, playerName } from '../../../src/engine/review/words';
import { corrected } from '../../../src/rules/football/judge/corrections';
import { benchClip } from '../../browser/support/play';
import { trueRecord } from '../../support/plays';

const whole = trueRecord('tackle-2');
const record = { ...whole, frames: whole.frames.slice(0, 3) };
const [holder, tackler] = record.ruling.bases;
const corrections = {
  holderId: holder,
  nudges: { [tackler]: { x: 0.1, y: 0, heading: 0.5 } },
  misses: [{ id: tackler, time: 0 }],
  ending: { time: record.frames[1].time, kind: 'contact', otherId: tackler },
};
const review = { verdict: 'overturned', reason: 'Él tocó', at: 2, corrections, ruling: record.ruling };
const play = {
  replay: { id: 'a', title: 'Hawks v <b>Owls</b>', madeAt: 1, record, refined: record, review },
  video: { bytes: strToU8('not opened here'), startS: -0.25 },
};
const file = writePlayFile(play);
const parts = unzipSync(file);
const jsonOf = (part) => JSON.parse(strFromU8(parts[part]));
const withPart = (part, json) => zipSync({ ...parts, [part]: strToU8(JSON.stringify(json)) }, { level: 0 });
const read = (bytes) => readPlayFile('play.zip', bytes);

describe('a play file', () => {
  it('reads back whole', () => {
    expect(read(file)).toEqual(play);
  });

  it('carries a set-up that taps the holder, for the command line', () => {
    const { pixel } = readSetup(parts['setup.json']).play.holder;
    const tapped = benchClip('tackle-2').setup.play.holder.pixel;
    expect(Math.hypot(pixel[0] - tapped[0], pixel[1] - tapped[1])).toBeLessThan(25);
  });

  it('tells the command line that its play was cut off, though its own video is whole', () => {
    const cutOff = 'The video is cut off.';
    const cut = writePlayFile({
      ...play,
      replay: { ...play.replay, record: { ...record, cutOff }, refined: undefined },
    });
    expect(readSetup(unzipSync(cut)['setup.json']).cutOff).toBe(cutOff);
  });

  it('opens after it was unpacked, saved by a Windows editor and zipped again', () => {
    const edited = strToU8(`\uFEFF${strFromU8(parts['play.json']).replaceAll('\n', '\r\n')}`);
    const again = zipSync({ final: { ...parts, 'play.json': edited }, '__MACOSX/final/._play.json': strToU8('x') });
    expect(read(again)).toEqual(play);
  });

  function claimingHugeParts() {
    const bytes = Buffer.from(zipSync({ 'record.json': parts['record.json'] }, { level: 0 }));
    bytes.writeUInt32LE(2e9, bytes.indexOf('PK\x01\x02') + 24);
    return bytes;
  }

  it.each([
    ['nothing', () => new Uint8Array(), /is empty/],
    ['half a file', () => file.slice(0, file.length >> 1), /cut short/],
    ['another zip', () => zipSync({ 'notes.txt': strToU8('x') }), /not a Line Judge play file/],
    ['two plays', () => zipSync({ a: parts, b: parts }), /more than one play/],
    ['a newer version', () => withPart('play.json', { ...jsonOf('play.json'), version: 2 }), /newer Line Judge/],
    ['no call', () => withPart('record.json', { ...record, ruling: undefined }), /"ruling" is missing/],
    ['no frames', () => withPart('record.json', { ...record, frames: [] }), /"frames" must have at least 1/],
    ['a part that would unpack to gigabytes', claimingHugeParts, /record.json.*larger than 128 MB/],
  ])('names the cause for %s', (_, make, cause) => {
    expect(() => read(make())).toThrow(cause);
  });

  it('is refused by its size before it is read', () => {
    expect(() => checkPlayFileSize('big.zip', 2e9)).toThrow(/larger than 1024 MB/);
  });
});

describe('a damaged play file is refused in one line, or else the booth can work with it', () => {
  function openOrRefuse(bytes) {
    let replay;
    try {
      ({ replay } = read(bytes));
    } catch (error) {
      return void expect(error.message).toMatch(/^[^\n]*"play\.zip"[^\n]*$/);
    }
    for (const finding of [
      replay.record,
      corrected(replay.refined ?? replay.record, replay.review?.corrections ?? {}),
    ]) {
      const call = replay.review?.ruling ?? replay.record.ruling;
      expect(callSentence(finding, call)).toBeTypeOf('string');
      expect(playerName(finding, decidingMoment(finding, call).pair.id)).toBeTypeOf('string');
      expect(nearMisses(finding)).toBeInstanceOf(Array);
    }
  }

  it('with any bytes changed', () => {
    // The zip's own structure is at its two ends.
    const place = fc.oneof(
      fc.nat(file.length - 1),
      fc.nat(60),
      fc.nat(330).map((back) => file.length - 1 - back),
    );
    const damage = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.property(damage, (changes) => {
      const bytes = file.slice();
      for (const [at, value] of changes) bytes[at] = value;
      openOrRefuse(bytes);
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  it('with any field changed', () => {
    const pathsIn = (value, path) =>
      typeof value === 'object' && value !== null
        ? [
            path,
            ...Object.keys(value)
              .slice(0, Array.isArray(value) ? 2 : 14)
              .flatMap((key) => pathsIn(value[key], [...path, key])),
          ]
        : [path];
    const paths = ['play.json', 'record.json', 'refined.json'].flatMap((part) => pathsIn(jsonOf(part), [part]));
    const odd = fc.constantFrom(undefined, '', '__proto__', 'constructor', holder, 0, -1, 1e300, [], {}, true);
    const property = fc.property(
      fc.constantFrom(...paths),
      fc.oneof(odd, fc.jsonValue({ maxDepth: 2 })),
      (path, value) => {
        const [part] = path;
        const root = { [part]: jsonOf(part) };
        path.slice(0, -1).reduce((inner, key) => inner[key], root)[path.at(-1)] = value;
        openOrRefuse(withPart(part, root[part] ?? null));
      },
    );
    fc.assert(property, { seed: 5, numRuns: 300 });
  });
});
