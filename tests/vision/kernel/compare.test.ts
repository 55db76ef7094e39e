import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sampleLattice } from '../../../src/vision/image/sampling';
import { comparePatch, compareWithoutKernel } from '../../../src/vision/pose/patch-sums';
import { patternedPicture } from '../../support/stored-pictures';

const PICTURE = patternedPicture(96, 64);
const latticeAt = (x, y) => ({ first: [35 + x, 12 + y], along: [0.9, 0.4], across: [-0.4, 0.9] });

it('compares a patch with a template as the plain code does', () => {
  const shift = fc.double({ min: -1.5, max: 1.5, noNaN: true });
  // The kernel takes four samples at a time.
  const sizes = fc.record({ width: fc.constantFrom(10, 18, 30), height: fc.constantFrom(8, 14, 20) });
  fc.assert(
    fc.property(shift, shift, sizes, (x, y, size) => {
      const template = new Float32Array(size.width * size.height);
      sampleLattice(PICTURE.luma, latticeAt(0, 0), size.width, size.height, template);
      const sums = comparePatch(PICTURE, latticeAt(x, y), size, template);
      const expected = compareWithoutKernel(PICTURE, latticeAt(x, y), size, template);
      expect(sums.weights / expected.weights).toBeCloseTo(1, 2);
      // A sum of products may cancel to nothing, so its error is held against the sums of the two squares.
      const squares = (term) => expected[term + term] + expected.weights;
      for (const name of Object.keys(expected).filter((each) => each !== 'weights'))
        expect(Math.abs(sums[name] - expected[name])).toBeLessThan(
          0.03 * Math.sqrt(squares(name[0]) * squares(name[1])),
        );
    }),
    { seed: 12, numRuns: 100 },
  );
});
