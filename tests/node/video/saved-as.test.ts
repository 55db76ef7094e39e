import { expect, it } from 'vitest';
import { untilCutOff } from '../../../src/engine/review/cut-off';
import { openVideo } from '../../../src/node/video/frames';
import { readCountingCard } from '../../support/counting-card';
import { anamorphic } from '../../support/saved-as';
import { countingCard, expectBars, expectReading, SAVED_CARDS, turnedCard } from '../../support/saved-cards';

async function read(path: string) {
  const video = await openVideo(path);
  const frames = [];
  let isCutOff = false;
  for await (const { picture, time } of untilCutOff(video.frames(), () => (isCutOff = true)))
    frames.push({ ...readCountingCard(picture), time });
  const stored = video.sizes?.stored;
  return { frames, isCutOff, stored: stored ? `${stored.width}x${stored.height}` : frames[0].size };
}

it.each(SAVED_CARDS)('reads a video with %s', async (_, make, expected) => {
  expectReading(await read(make()), expected);
});

it('puts a picture of another shape between bars', async () => {
  expectBars(await read(turnedCard()));
});

it('gives back pixels as they are stored', async () => {
  const { toStored } = await openVideo(anamorphic(countingCard()));
  expect(toStored([95.5, 10])).toEqual([71.5, 10]);
});
