// Runs in the page, and reports what vision would be given of a file.
import { untilCutOff } from '../../../src/engine/review/cut-off';
import { openPhotoFile } from '../../../src/ui/platform/video/photo-file';
import { openVideoFile } from '../../../src/ui/platform/video/video-file';
import { describeCard } from '../../support/card';
import { readCountingCard } from '../../support/counting-card';

const fileOf = (bytes: number[]) => new File([new Uint8Array(bytes)], 'file');

async function readAll(video) {
  const cards = [];
  for await (const { picture, time } of video.pictures()) cards.push({ ...describeCard(picture), time });
  return cards;
}

async function readCards(video) {
  const frames = [];
  let isCutOff = false;
  for await (const { picture, time } of untilCutOff(video.pictures(), () => (isCutOff = true)))
    frames.push({ ...readCountingCard(picture), time });
  if (frames.length !== video.times.length) throw new Error(`${frames.length} of ${video.times.length} frames came.`);
  return { frames, isCutOff, stored: `${video.storedSize.width}x${video.storedSize.height}` };
}

Object.assign(globalThis, {
  readCards: async (bytes) => readCards(await openVideoFile(fileOf(bytes))),
  async readCardsCut(bytes, range) {
    const { blob, startS } = await (await openVideoFile(fileOf(bytes))).excerpt(range);
    return { ...(await readCards(await openVideoFile(blob))), startS };
  },
  readPhoto: async (bytes) => describeCard((await openPhotoFile(fileOf(bytes))).picture),
  readVideo: async (bytes) => readAll(await openVideoFile(fileOf(bytes))),
  async readExcerpt(bytes, range) {
    const { blob, startS } = await (await openVideoFile(fileOf(bytes))).excerpt(range);
    return (await readAll(await openVideoFile(blob))).map((card) => ({ ...card, time: card.time + startS }));
  },
});
