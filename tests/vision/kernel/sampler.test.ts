import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Picture } from '../../../src/vision/image/picture';
import { sampleLattice, type Lattice } from '../../../src/vision/image/sampling';
import { createFrameCopier } from '../../../src/vision/kernel/frame-memory';
import { runCropsInKernel } from '../../../src/vision/kernel/run-crops';
import { sampleLuma } from '../../../src/vision/kernel/sampler';
import { cutCrop } from '../../../src/vision/pose/crop';
import { largestDifference } from '../../support/crops';
import { patternedPicture, storedAs, STORAGES } from '../../support/stored-pictures';

const PICTURE = patternedPicture(96, 64);
const INSIDE: Lattice = { first: [30.3, 10.6], along: [0.9, 0.4], across: [-0.4, 0.9] };
const OVER_EVERY_EDGE: Lattice = { first: [-20.2, 80.1], along: [16.1, 0.2], across: [0.3, -15.2] };
/** The kernel's weights have eight bits, and the pattern changes by up to 35 levels a pixel. */
const WITHIN_LEVELS = 0.2;

function patchOf(picture: Picture, lattice: Lattice, columns = 33, rows = 25): Float32Array {
  const patch = new Float32Array(columns * rows);
  sampleLuma(picture, lattice, columns, rows, patch);
  return patch;
}

function expectedPatch({ luma }: Picture, lattice: Lattice, columns = 33, rows = 25): Float32Array {
  const patch = new Float32Array(columns * rows);
  sampleLattice(luma, lattice, columns, rows, patch);
  return patch;
}

const errorOf = (picture: Picture, lattice: Lattice, original = picture): number =>
  largestDifference(patchOf(picture, lattice), expectedPatch(original, lattice));

it('samples any lattice as the plain sampler does, mirrored or beyond the edge', () => {
  const pair = (most: number) => fc.array(fc.double({ min: -most, max: most, noNaN: true }), { minLength: 2 });
  const lattices = fc.record({ first: pair(150), along: pair(3), across: pair(3) });
  const side = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(lattices, side, side, (lattice, columns, rows) => {
      const patch = patchOf(PICTURE, lattice, columns, rows);
      expect(largestDifference(patch, expectedPatch(PICTURE, lattice, columns, rows))).toBeLessThan(WITHIN_LEVELS);
    }),
    { seed: 12, numRuns: 200 },
  );
});

it.each([NaN, Infinity, -1e9, 4e4])('reads only the picture for a lattice at %s', (far) => {
  const picture = storedAs(PICTURE, { ...STORAGES[0], padding: 40 });
  for (const lattice of [
    { ...INSIDE, first: [far, far] as const },
    { ...INSIDE, along: [far, -far] as const },
  ])
    expect(patchOf(picture, lattice).filter((level) => !(level >= 40 && level <= 217))).toHaveLength(0);
});

describe('however a picture is stored', () => {
  const SIZE = { width: 9, height: 7, baseLength: 6, baseWidth: 4 };
  const length = 3 * SIZE.width * SIZE.height;
  /** A model that answers with its own input, which it lifts over the ReLU and lowers again. */
  const echo = runCropsInKernel(
    [
      {
        op: 'conv',
        stride: 1,
        shape: [3, 3, 3, 8],
        weights: Float32Array.from({ length: 27 * 8 }, (_, at) => Number(at % 8 < 3 && at >> 3 === 12 + (at % 8))),
        bias: new Float32Array(8).fill(20),
      },
      { op: 'flatten' },
      {
        op: 'dense',
        relu: false,
        shape: [(8 * length) / 3, length],
        weights: Float32Array.from({ length: (8 * length * length) / 3 }, (_, at) => {
          const output = at % length;
          return Number(Math.floor(at / length) === 8 * Math.floor(output / 3) + (output % 3));
        }),
        bias: new Float32Array(length).fill(-20),
      },
    ],
    SIZE.height,
    SIZE.width,
  );

  it.each(STORAGES)('it samples the same: %j', (storage) => {
    const stored = storedAs(PICTURE, storage);
    // Full range was rounded on its way from limited.
    const rounding = storage.isFullRange ? 0.45 : 0;
    for (const lattice of [INSIDE, OVER_EVERY_EDGE]) {
      expect(errorOf(stored, lattice)).toBeLessThan(WITHIN_LEVELS);
      expect(errorOf(stored, lattice, PICTURE)).toBeLessThan(WITHIN_LEVELS + rounding);
      const crop = new Float32Array(length);
      cutCrop(PICTURE, lattice, SIZE, crop);
      expect(largestDifference(echo(stored, [lattice], []), crop)).toBeLessThan(0.02 + rounding / 10);
    }
  });
});

describe('a picture in ordinary memory', () => {
  it('is never stale when its buffer is reused', () => {
    const picture = patternedPicture(96, 64);
    const copy = createFrameCopier();
    for (const phase of [1, 2]) {
      picture.luma.data.set(patternedPicture(96, 64, phase).luma.data);
      expect(errorOf(picture, INSIDE)).toBeLessThan(WITHIN_LEVELS);
      expect(errorOf(copy(picture), INSIDE, picture)).toBeLessThan(WITHIN_LEVELS);
    }
  });

  it('is copied once, and stays whole while others are sampled', () => {
    const copy = createFrameCopier();
    const copied = copy(PICTURE);
    expect(copy(copied)).toBe(copied);
    patchOf(patternedPicture(400, 300, 1), INSIDE);
    expect(errorOf(copied, INSIDE, PICTURE)).toBeLessThan(WITHIN_LEVELS);
  });

  it('may change its size, up to 4K and back', () => {
    const copy = createFrameCopier();
    for (const picture of [PICTURE, patternedPicture(3840, 2160), patternedPicture(2, 2), PICTURE]) {
      const atLastCorner: Lattice = { ...INSIDE, first: [picture.width - 15.3, picture.height - 20.4] };
      expect(errorOf(copy(picture), atLastCorner, picture)).toBeLessThan(WITHIN_LEVELS);
    }
  });

  it('may keep each plane in a buffer of its own', () => {
    const other = patternedPicture(96, 64, 1);
    const { luma, cb } = createFrameCopier()({ ...PICTURE, cb: other.cb });
    expect([luma.data, cb.data]).toEqual([PICTURE.luma.data, other.cb.data]);
  });
});
