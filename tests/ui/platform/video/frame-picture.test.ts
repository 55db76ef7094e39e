import { expect, it } from 'vitest';
import { createPictureMaker } from '../../../../src/ui/platform/video/frame-picture';

it('reads an iPad’s full-range NV12 where it was copied to, turned or not, and rewrites no pixel', async () => {
  const stored = [0, 255, 10, 20, 30, 40, 50, 60, 0, 255, 128, 64];
  const frame = {
    format: 'NV12',
    colorSpace: { fullRange: true },
    visibleRect: { width: 4, height: 2 },
    allocationSize: () => stored.length,
    async copyTo(buffer) {
      buffer.set(stored);
      return [0, 8].map((offset) => ({ offset, stride: 4 }));
    },
  };
  const memory = new Uint8Array(stored.length);
  for (const rotation of [0, 90] as const) {
    const { luma, cb, cr } = await createPictureMaker(() => memory)(frame as never, { rotation, flip: false });
    for (const plane of [luma, cb, cr]) expect(plane.data).toBe(memory);
    expect([...memory]).toEqual(stored);
    expect([0, 255].map((sample) => sample * luma.gain! + luma.lift!)).toEqual([16, 235]);
  }
});
