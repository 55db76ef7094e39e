// Runs in the page, and reports what vision would be given of a file.
import { openPhotoFile } from '../../../src/ui/platform/video/photo-file';
import { openVideoFile } from '../../../src/ui/platform/video/video-file';
import { describeCard } from '../../support/card';

const fileOf = (bytes: number[]) => new File([new Uint8Array(bytes)], 'file');

async function readAll(video) {
  const cards = [];
  for await (const { picture, time } of video.pictures()) cards.push({ ...describeCard(picture), time });
  return cards;
}

Object.assign(globalThis, {
  readPhoto: async (bytes) => describeCard((await openPhotoFile(fileOf(bytes))).picture),
  readVideo: async (bytes) => readAll(await openVideoFile(fileOf(bytes))),
  async readExcerpt(bytes, range) {
    const { blob, startS } = await (await openVideoFile(fileOf(bytes))).excerpt(range);
    return (await readAll(await openVideoFile(blob))).map((card) => ({ ...card, time: card.time + startS }));
  },
});
