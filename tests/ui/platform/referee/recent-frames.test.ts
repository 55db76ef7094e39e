import { expect, it } from 'vitest';
import { RecentFrames } from '../../../../src/ui/platform/referee/recent-frames';
import { i420Bytes, type Picture } from '../../../../src/vision/image/picture';
import { nearestAt } from '../../../../src/vision/image/sampling';
import { createFrameCopier } from '../../../../src/vision/kernel/frame-memory';

/** A tablet's frame of one level: NV12 in full range, on its side. */
const frameOf = (width: number, height: number, level: number) => ({
  time: 0,
  orientation: { rotation: 90, flip: false },
  frame: {
    format: 'NV12',
    visibleRect: { width, height },
    colorSpace: { fullRange: true },
    allocationSize: () => i420Bytes(width, height),
    async copyTo(buffer: Uint8Array) {
      buffer.fill(level);
      return [0, width * height].map((offset) => ({ offset, stride: width }));
    },
    close() {},
  },
});

it('copies each frame straight into the kernel’s memory, as it is, through a change of size', async () => {
  const recent = new RecentFrames();
  const pictures: Picture[] = [];
  for (const frame of [frameOf(64, 48, 0), frameOf(64, 48, 255), frameOf(3840, 2160, 51), frameOf(64, 48, 0)])
    await recent.look(frame, (picture) => pictures.push(picture));

  expect(pictures.map(({ width }) => width)).toEqual([48, 48, 2160, 48]);
  expect(pictures.map(({ luma }) => luma.data[0])).toEqual([0, 255, 51, 0]);
  expect(pictures.map(({ luma }) => Math.round(nearestAt(luma, 1e4, 1e4)))).toEqual([16, 235, 60, 16]);
  for (const picture of pictures) expect(createFrameCopier()(picture) === picture).toBe(true);
});
