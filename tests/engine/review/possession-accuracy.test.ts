import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { lineOfFormation } from '../../../src/engine/referee/guess-scrimmage';
import { createReferee } from '../../../src/engine/referee/referee';
import { refereeVideo } from '../../../src/engine/review/referee-video';
import { scanVideo } from '../../../src/engine/review/scan-video';
import { readModel } from '../../../src/node/read-model';
import { openVideo } from '../../../src/node/video/frames';

const SERIES = 'fixtures/bench/series/possession';
const { plays, ...measurements } = JSON.parse(readFileSync(`${SERIES}.setup.json`, 'utf8'));
const truth = JSON.parse(readFileSync(`${SERIES}.truth.json`, 'utf8'));
const newReferee = () => createReferee({ readModel, measurements });

async function* framesBetween(from: number, to = Infinity) {
  for await (const frame of (await openVideo(`${SERIES}.mp4`)).frames()) {
    if (frame.time > to) return;
    if (frame.time >= from - 1e-3) yield frame;
  }
}

/** One play by itself, as the booth asks for it. */
async function judged(index: number, from: number, linedUpAt = from, said = {}) {
  const scrimmageYard = [75, 74.2, 74.2, 77, 70.2][index];
  const plan = { plays: [{ ...plays[index], scrimmageYard, ...said }], from };
  return (await refereeVideo(await newReferee(), framesBetween(linedUpAt), plan))[0];
}

function expectTrue({ ruling }, index: number) {
  expect(ruling.kind).toBe(truth[index].kind);
  // A pass is called once the board is seen to have stopped, which takes a moment.
  expect(Math.abs(ruling.time - truth[index].time)).toBeLessThan(ruling.kind === 'may-pass' ? 0.5 : 0.05);
  expect(Math.abs(ruling.spotYard - truth[index].spotYard)).toBeLessThan(0.3);
}

it('lists the runs of a possession, and calls each by itself from the frame that it lists', async () => {
  const { runs } = await scanVideo(await newReferee(), framesBetween(0), { measurements }, () => {});
  expect(runs.map(({ from }, index) => truth[index].boardStarts - from)).toEqual(
    truth.map(() => expect.closeTo(0.2, 0.7)),
  );
  for (const [index, { from }] of runs.entries()) {
    expectTrue(await judged(index, from, plays[index].continues ? runs[index - 1].from : from), index);
  }
});

it('takes up the run after a catch when the chosen frame is already past its snap', async () => {
  expectTrue(await judged(2, truth[2].boardStarts + 0.15, truth[1].boardStarts - 0.2), 2);
});

it('keeps teammates together in the run after a catch, whatever line it is given', async () => {
  const record = await judged(2, truth[2].boardStarts - 0.2, truth[1].boardStarts - 0.2, { scrimmageYard: 70 });
  expectTrue(record, 2);
  expect(record.frames[0].bases.filter(({ side }) => side === 'offense')).toHaveLength(11);
  expect(lineOfFormation(record, record.frames[0].bases)).toBeUndefined();
});

it('refuses a run after a catch whose holder lined up on the defense', async () => {
  const backward = judged(2, truth[2].boardStarts - 0.2, truth[1].boardStarts - 0.2, { attack: 'left' });
  await expect(backward).rejects.toThrow(/lined up on the defense/);
});

it('gives no record where the board never runs', async () => {
  expect(await refereeVideo(await newReferee(), framesBetween(0, 1), { plays })).toEqual([]);
});
