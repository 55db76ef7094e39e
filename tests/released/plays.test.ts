import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readPlayFile } from '../../src/engine/formats/play-file';
import { readRecords, readSetup } from '../../src/engine/record/read';
import { judgeRecord, readRecord } from '../../src/index';

const bytesOf = (path: string) => readFileSync(`fixtures/${path}`);
const written = (path: string) => JSON.parse(String(bytesOf(path)));

it.each(['setups/version-1.json', 'setups/series-version-1.json'])('opens %s whole', (path) => {
  expect(readSetup(bytesOf(path))).toEqual(written(path));
});

it.each(['records/version-1.json', 'records/part-of-field-version-1.json', 'records/series-version-1.json'])(
  'opens %s whole',
  (path) => {
    expect(readRecords(bytesOf(path))).toEqual(written(path));
  },
);

it('makes the same call on a record, and keeps its camera', () => {
  const { ruling, fouls, roles, camera } = judgeRecord(readRecord(bytesOf('records/version-1.json')));
  expect(ruling).toMatchObject({ kind: 'tackle', bases: ['p11', 'p19'] });
  expect(ruling.spotYard).toBeCloseTo(71.318, 1);
  expect(fouls.map(({ kind, bases }) => [kind, ...bases])).toEqual([
    ['stacking', 'p22', 'p14'],
    ['stacking', 'p19', 'p9'],
  ]);
  expect(written('records/version-1.json')).toMatchObject({ roles, camera });
  expect(camera.eye.heightMm).toBeCloseTo(1028, -1);
});

it('makes the same call on a record of part of a field, from a low camera', () => {
  const path = 'records/part-of-field-version-1.json';
  expect(judgeRecord(readRecord(bytesOf(path))).ruling).toEqual(written(path).ruling);
  expect(written(path).ruling).toMatchObject({ kind: 'live', outOfView: true, certain: false });
});

it('makes the same calls on a series of records', () => {
  const { plays } = readRecords(bytesOf('records/series-version-1.json'));
  expect(plays.map((play) => judgeRecord(play))).toMatchObject([
    {
      ruling: { kind: 'may-pass', spotYard: 40.6, bases: ['o1'] },
      receivers: { o3: 'open', o4: 'open', o5: 'open', o6: 'open' },
    },
    { ruling: { kind: 'recovered', spotYard: 50, bases: ['d1'] } },
  ]);
});

it('opens a play file whole', () => {
  const bytes = bytesOf('plays/version-1.play.zip');
  const parts = unzipSync(bytes);
  const part = (name: string) => JSON.parse(strFromU8(parts[name]));
  const { replay, video } = readPlayFile('version-1.play.zip', bytes);
  expect(replay).toEqual({
    id: '7c1f0b52-6d0e-4a53-9a57-0d5c3f1e8a41',
    title: 'A rendered tackle',
    madeAt: 1798201426300,
    review: part('play.json').review,
    record: part('record.json'),
    refined: part('refined.json'),
  });
  expect([video.startS, Buffer.compare(video.bytes, parts['video.mp4'])]).toEqual([0, 0]);
  expect(readSetup(parts['setup.json'])).toEqual(part('setup.json'));
});
