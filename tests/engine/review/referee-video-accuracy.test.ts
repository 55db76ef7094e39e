import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import type { PlayRecord } from '../../../src/engine/record/types';
import { createReferee } from '../../../src/engine/referee/referee';
import { refereeVideo } from '../../../src/engine/review/referee-video';
import { readModel } from '../../../src/node/read-model';
import { openVideo } from '../../../src/node/video/frames';
import { i420Bytes, yuvPicture, type Picture } from '../../../src/vision/image/picture';

const CLIP = 'fixtures/bench/clips/tackle-2';
const truth = JSON.parse(gunzipSync(readFileSync(`${CLIP}.truth.json.gz`)).toString());
const { play, ...measurements } = JSON.parse(readFileSync(`${CLIP}.setup.json`, 'utf8'));

/** With no color either, since a field can be found by that alone. */
const blank = ({ width, height }: Picture, luma: number): Picture =>
  yuvPicture(new Uint8Array(i420Bytes(width, height)).fill(128).fill(luma, 0, width * height), width, height);

/** Reviews the clip with its first frames all of one luma each. */
async function reviewed(plays: object, spoiled: readonly number[]): Promise<PlayRecord> {
  async function* frames() {
    let index = 0;
    for await (const { picture, time } of (await openVideo(`${CLIP}.mp4`)).frames()) {
      const luma = spoiled.at(index++);
      yield { picture: luma === undefined ? picture : blank(picture, luma), time };
    }
  }
  const referee = await createReferee({ readModel, measurements });
  return (await refereeVideo(referee, frames(), { ...measurements, ...plays }))[0];
}

describe('a clip that starts with a black frame and a blank one', () => {
  it('is judged as one play, with a frame of the record for each of its own', async () => {
    const { frames, ruling } = await reviewed({ play }, [16, 120]);
    expect(frames).toHaveLength(truth.frames.length);
    expect(frames.slice(0, 3).map(({ bases }) => bases.every(({ hidden }) => hidden))).toEqual([true, true, false]);
    expect(ruling.kind).toBe('tackle');
    expect(ruling.spotYard).toBeCloseTo(truth.ruling.spotYard, 0);
  });

  it('is ready for a snap that comes after 0.2 s', async () => {
    const { frames, ruling } = await reviewed({ plays: [play] }, [16, 120]);
    expect(frames[0].time).toBeLessThan(0.3);
    expect(ruling.spotYard).toBeCloseTo(truth.ruling.spotYard, 0);
  });
});

it('is unsure of a play that had begun before the board came into view', async () => {
  const unseen = truth.frames.filter(({ time }: { time: number }) => time < 0.3).map(() => 16);
  expect((await reviewed({ play }, unseen)).ruling.certain).toBe(false);
});
