import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MOST_SETUP_BYTES, readRecord, readRecords, readSetup } from '../../../src/engine/record/read';
import { judgeRecord } from '../../../src/rules/football/judge/judge';
import { callWords } from '../../../src/rules/football/shared/words';

const bench = (path) => new URL(`../../../fixtures/bench/${path}`, import.meta.url);
const setupText = readFileSync(bench('clips/tackle-1.setup.json'), 'utf8');
const setup = JSON.parse(setupText);
const records = readFileSync(bench('rule-cases.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).record);
const [record] = records;
const withPlay = (file, change) => JSON.stringify({ ...file, play: { ...file.play, ...change } });

describe('a setup file', () => {
  it('is read for every clip of the bench, for a series, and with no measurements', () => {
    const names = readdirSync(bench('clips')).filter((name) => name.endsWith('.setup.json'));
    for (const path of [...names.map((name) => `clips/${name}`), 'series/possession.setup.json']) {
      expect(readSetup(readFileSync(bench(path)))).toEqual(JSON.parse(readFileSync(bench(path), 'utf8')));
    }
    expect(readSetup(JSON.stringify({ play: setup.play, board: null }))).toEqual({ play: setup.play });
  });

  it.each([
    ['a byte order mark and CRLF', Buffer.from(`\uFEFF${setupText.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${setupText}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${setupText}`, 'utf16le').swap16()],
  ])('is read with %s', (_, bytes) => expect(readSetup(bytes)).toEqual(setup));

  it.each([
    ['', 'the setup is empty.'],
    ['board = 3', 'is not JSON'],
    [setupText.slice(0, 100), 'is cut short'],
    ['{\n"play": {},\n}', 'line 2 has a comma with nothing after it'],
    ['{\n“play”: 1}', 'line 2 has curly quotes'],
    ['[]', 'the setup must be an object'],
    ['{}', '"play" is missing'],
    [`{"a":${'['.repeat(5000)}`, 'nested more than 32'],
    [' '.repeat(MOST_SETUP_BYTES + 1), 'larger than 1 MB'],
    [
      setupText.replace('cameraHeightMm', 'cameraHeigthMm'),
      '"cameraHeigthMm" is not a field: did you mean "cameraHeightMm"?',
    ],
    [setupText.replace('scrimmageYard', 'scrimmage_yard'), 'did you mean "scrimmageYard"?'],
    [JSON.stringify({ ...setup, version: 2 }), 'from a newer Line Judge'],
    [
      JSON.stringify({ ...setup, board: { ...setup.board, fieldLengthMm: 36 } }),
      '"board.fieldLengthMm" must be at least 200, not 36',
    ],
    [JSON.stringify({ ...setup, plays: [setup.play] }), 'keep one of them'],
    [withPlay(setup, { rulebook: 'nfl' }), 'is "nfl", which is no football rulebook: use tudor-2017 or toepro'],
    [withPlay(setup, { attack: 'up' }), '"play.attack" must be "right" or "left", not "up"'],
    [withPlay(setup, { scrimmageYard: '35' }), 'must be a number, not "35"'],
    [withPlay(setup, { holder: {} }), 'needs a "pixel"'],
    [withPlay(setup, { options: { lineGap: 'wide' } }), 'It takes: apart, half-base'],
  ])('names the cause of fault %#', (text, message) => expect(() => readSetup(text)).toThrow(message));
});

describe('a play record', () => {
  it('keeps the fields that it does not know, alone or in a series', () => {
    const noted = { ...record, note: { by: 'a script' } };
    expect(readRecord(JSON.stringify(noted))).toEqual(noted);
    expect(readRecords(JSON.stringify({ plays: [noted] }))).toEqual({ plays: [noted] });
  });

  const [first] = record.frames;
  it.each([
    [JSON.stringify({ ...record, frames: undefined }), '"frames" is missing'],
    [JSON.stringify({ ...record, frames: [] }), 'must have at least 1 item'],
    [JSON.stringify({ ...record, frames: record.frames.toReversed() }), '"frames[1].time" is earlier'],
    [JSON.stringify({ ...record, frames: [{ ...first, bases: [first.bases[0], first.bases[0]] }] }), 'repeats "o1"'],
    [JSON.stringify(record).replace('"fallen"', '"falen"'), '"frames[0].bases[0].falen" is not a field'],
    [JSON.stringify(record).replace('"time":0', '"time":1e999'), '"frames[0].time" must be a number'],
    [withPlay(record, { holder: { id: 'o99' } }), 'no frame has that player'],
  ])('names the cause of fault %#', (text, message) => expect(() => readRecord(text)).toThrow(message));
});

describe('damaged files', () => {
  const RUNS = { seed: 2017, numRuns: 600 };
  const pathsOf = (value) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[key], ...pathsOf(value[key]).map((rest) => [key, ...rest])])
      : [];
  const WORDS = [
    '__proto__',
    'constructor',
    'toepro',
    'punt',
    'kickoff',
    'field-goal',
    'pass',
    'left',
    'defense',
    'center',
    'o1',
  ];
  const anyValue = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.double({ min: -600, max: 600 }),
    fc.constantFrom(undefined, 0, true, ...WORDS),
  );
  const changed = (files) =>
    fc
      .tuple(fc.constantFrom(...files), fc.array(fc.tuple(fc.nat(), anyValue), { minLength: 1, maxLength: 2 }))
      .map(([file, changes]) => {
        const copy = structuredClone(file);
        for (const [index, value] of changes) {
          const paths = pathsOf(copy);
          const path = paths[index % paths.length];
          path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = structuredClone(value);
        }
        return JSON.stringify(copy);
      });
  const spliced = (text) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(20), fc.uint8Array({ maxLength: 8 }))
      .map(([at, cut, bytes]) =>
        Buffer.concat([Buffer.from(text.slice(0, at)), bytes, Buffer.from(text.slice(at + cut))]),
      );

  function readOrRefuse(read, file) {
    try {
      return read(file);
    } catch (error) {
      expect(error.constructor).toBe(Error);
      expect(error.message).toMatch(/^(in )?the (setup|record)[^\n]{5,500}$/);
    }
  }

  it('as a setup are read, or refused in one line', () => {
    const files = fc.oneof(changed([setup]), spliced(setupText), fc.uint8Array());
    fc.assert(
      fc.property(files, (file) => void readOrRefuse(readSetup, file)),
      RUNS,
    );
  });

  it('as a record are refused in one line, or else get a ruling', () => {
    const calls = ['run', 'pass', 'punt', 'field-goal', 'kickoff'];
    const everyCall = records.map((each, index) => ({
      ...each,
      play: { ...each.play, call: calls[index % calls.length] },
    }));
    const files = fc.oneof(changed(records), changed(everyCall), spliced(JSON.stringify(record)));
    const judges = (file) => {
      const read = readOrRefuse(readRecord, file);
      if (!read) return;
      const judged = judgeRecord(read);
      expect([judged.ruling.time, judged.ruling.spotYard].every(Number.isFinite)).toBe(true);
      expect(JSON.stringify([callWords(judged), judged.fouls.map(({ remedy }) => remedy)])).not.toMatch(
        /NaN|undefined|Infinity/,
      );
    };
    fc.assert(fc.property(files, judges), RUNS);
  });
});
