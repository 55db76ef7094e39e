import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readRecord } from '../../../src/engine/record/read';
import { createReferee } from '../../../src/engine/referee/referee';
import { refereeVideo } from '../../../src/engine/review/referee-video';
import { secondLook } from '../../../src/engine/review/second-look';
import { distance } from '../../../src/geometry';
import { readModel } from '../../../src/node/read-model';
import { openVideo } from '../../../src/node/video/frames';
import { judgeRecord } from '../../../src/rules/football/judge/judge';
import { filtered } from '../../support/saved-as';

/** A bench clip, refereed after some ffmpeg filters. `crop` is the width, height, left and top of what is kept. */
async function refereed(name: string, filters: string, { crop, landmark } = {}) {
  const clip = `fixtures/bench/clips/${name}`;
  const truth = JSON.parse(gunzipSync(readFileSync(`${clip}.truth.json.gz`)).toString());
  const { play, ...measurements } = JSON.parse(readFileSync(`${clip}.setup.json`, 'utf8'));
  const video = await openVideo(filtered(`${clip}.mp4`, crop ? `${filters},crop=${crop.join(':')}` : filters));
  const pixel = play.holder.pixel.map((at, axis) => at - (crop?.[2 + axis] ?? 0));
  const referee = await createReferee({ readModel, measurements });
  const [record] = await refereeVideo(referee, video.frames(), { play: { ...play, holder: { pixel } }, landmark });
  expect(judgeRecord(readRecord(JSON.stringify(record))).ruling).toEqual(record.ruling);
  return { truth, record, video, measurements };
}

function expectRight({ truth, record }) {
  expect(record.ruling.kind).toBe(truth.ruling.kind);
  expect(Math.abs(record.ruling.time - truth.ruling.time)).toBeLessThan(0.05);
  expect(Math.abs(record.ruling.spotYard - truth.ruling.spotYard)).toBeLessThan(0.25);
}

it.each(['tackle-2', 'tackle-3'])('calls %s rightly with every other picture shown twice', async (name) => {
  const seen = await refereed(name, 'fps=15,fps=30');
  expectRight(seen);
  const places = seen.record.frames.map(({ bases }) => bases.map(({ x, y }) => [x, y]));
  expect(places).toHaveLength(2 * Math.ceil(seen.truth.frames.length / 2));
  for (let frame = 10; frame < places.length; frame += 2) expect(places[frame + 1]).toEqual(places[frame]);
});

it.each([
  ['tackle-2', 'and keeps the quarterback'],
  ['tackle-6', 'and leaves out the print that it took for a player'],
])('calls %s in gray, %s', async (name) => {
  const seen = await refereed(name, 'hue=s=0');
  expectRight(seen);
  const { truth, record } = seen;
  const { bases } = record.frames[0];
  const sides = truth.frames[0].bases.map((base) => bases.find((each) => distance(each, base) < 2)?.side);
  expect(sides).toEqual(truth.frames[0].bases.map(({ side }) => side));
  expect(bases).toHaveLength(22);
  expect(record.fouls.map(({ kind }) => kind)).toEqual(judgeRecord(truth).fouls.map(({ kind }) => kind));
  expect(record.ruling.certain).toBe(true);
});

describe('with part of the field in view', () => {
  it('says that the carrier left the picture, and spots him where he did', async () => {
    const view = { crop: [878, 730, 738, 350], landmark: { yard: 60, pixel: [381, 229] } };
    const { truth, record } = await refereed('tackle-1', 'trim=end=1.4', view);
    const { time, spotYard } = record.ruling;
    expect(record.ruling).toMatchObject({ kind: 'live', certain: false, outOfView: true });
    expect(record.ruling.doubt).toBe(`The ball carrier left the picture at the ${Math.round(100 - spotYard)}.`);
    const untilThen = truth.frames.filter((frame) => frame.time <= time + 0.001);
    const carrier = untilThen.at(-1).bases.find(({ id }) => id === truth.play.holder.id);
    // The picture ends 120 mm from the middle of the field.
    expect(Math.abs(carrier.y + 120)).toBeLessThan(20);
    expect(spotYard).toBeCloseTo(judgeRecord({ ...truth, frames: untilThen }).ruling.spotYard, 0);
  });

  it('is sure of a tackle inside it, takes up the deep backs who run in, and finds them on a second look', async () => {
    const view = { crop: [722, 1080, 1110, 0], landmark: { yard: 90, pixel: [432, 485] } };
    const seen = await refereed('tackle-2', 'null', view);
    const { record, video, measurements } = seen;
    expectRight(seen);
    expect(record.ruling.certain).toBe(true);
    const defenders = ({ bases }) => bases.filter(({ side }) => side === 'defense').length;
    expect(defenders(record.frames[0])).toBe(7);
    expect(defenders(record.frames.at(-1))).toBeGreaterThan(8);
    const referee = await createReferee({ readModel, measurements });
    referee.command({ type: 'name-line', landmark: view.landmark });
    const again = await secondLook(referee, video.frames(), record);
    expect(defenders(again.frames.at(-1))).toBe(defenders(record.frames.at(-1)));
    expect(again.ruling.bases).toEqual(record.ruling.bases);
  });
});
