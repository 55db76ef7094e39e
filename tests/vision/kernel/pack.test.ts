import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createKernel } from '../../../src/vision/kernel/kernel';
import { MOST_ACTIVATION, packPlaces, packWeights } from '../../../src/vision/kernel/pack';

const AT = { input: 0, weights: 8192, table: 60_000, hints: 61_000, output: 62_000 };

it('never overflows a sum, even where every input is saturated and agrees with its weight', () => {
  const kernel = createKernel(65_536);
  const memory = new Int16Array(kernel.memory);
  new Int32Array(kernel.memory).set(packPlaces([{ from: 0, to: [0] }]), AT.table / 4);
  const weight = fc.oneof(fc.integer({ min: 1, max: 900 }), fc.integer({ min: -900, max: -1 }));
  const layers = fc.array(weight, { minLength: 1, maxLength: 1500, size: 'max' });
  fc.assert(
    fc.property(layers, fc.boolean(), fc.constantFrom(1, -1), (hundredths, signed, side) => {
      const weights = Float32Array.from([2 * side, ...hundredths.map((value) => value / 100)]);
      const { packed, runBytes, shift } = packWeights({ weights, bias: Float32Array.of(side) }, 1, signed);
      const against = signed ? -MOST_ACTIVATION : 0;
      memory.set(Array.from(weights, (value) => (value * side > 0 ? MOST_ACTIVATION : against)));
      memory.set(packed, AT.weights / 2);
      kernel.applyLayer(
        AT.table,
        1,
        AT.input,
        1,
        runBytes,
        0,
        AT.weights,
        1,
        shift,
        -MOST_ACTIVATION,
        AT.hints,
        AT.output,
      );
      expect(memory[AT.output / 2]).toBe(side > 0 ? MOST_ACTIVATION : -MOST_ACTIVATION);
    }),
    { seed: 12, numRuns: 100 },
  );
});
