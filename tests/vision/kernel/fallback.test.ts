import { expect, it, onTestFinished, vi } from 'vitest';
import { readModel } from '../../../src/node/read-model';
import { largestDifference, POSE_MODELS } from '../../support/crops';

/** Loads the code afresh, since it asks only once whether the kernel runs. */
async function measure() {
  vi.resetModules();
  const { KERNEL_RUNS } = await import('../../../src/vision/kernel/kernel');
  const { sampleLuma } = await import('../../../src/vision/kernel/sampler');
  const { loadCropNetwork } = await import('../../../src/vision/pose/crop-network');
  const { realCrops } = await import('../../support/crops');
  const network = await loadCropNetwork(readModel, POSE_MODELS[0]);
  const { picture, lattices } = await realCrops(network.facts.crop);
  const hints = new Float32Array(2 * network.facts.hints.length);
  const patch = new Float32Array(15 * 9);
  sampleLuma(picture, lattices[0], 15, 9, patch);
  const answers = network.measure(picture, lattices.slice(0, 2), hints);
  return { KERNEL_RUNS, patch, answers, none: network.measure(picture, [], []) };
}

it('measures the same where WebAssembly has no SIMD', async () => {
  const withSimd = await measure();
  const validate = vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
  onTestFinished(() => validate.mockRestore());
  const without = await measure();
  expect([withSimd.KERNEL_RUNS, without.KERNEL_RUNS]).toEqual([true, false]);
  expect(largestDifference(withSimd.patch, without.patch)).toBeLessThan(1);
  expect(largestDifference(withSimd.answers, without.answers)).toBeLessThan(0.15);
  expect([withSimd.none.length, without.none.length]).toEqual([0, 0]);
});
