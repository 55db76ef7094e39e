import { clamp } from '../../geometry';
import type { Picture } from '../image/picture';
import { inColorPlanes, type Lattice } from '../image/sampling';
import type { ModelLayer } from '../network/model-file';
import { withKernel } from './frame-memory';
import { createKernel, roomFor } from './kernel';
import { BATCH_CROPS, layOut, type ConvolutionCall, type LayerCall } from './layout';
import { ACTIVATION_UNIT, GROUP_CHANNELS, MOST_ACTIVATION, TILE_PLACES } from './pack';
import { samplePlane } from './sampler';

/** Cuts a crop on each lattice, and answers with a row of outputs for each. `hints` has a row for each too. */
export type MeasureCrops = (picture: Picture, lattices: readonly Lattice[], hints: ArrayLike<number>) => Float32Array;

/** Runs a model of crops in 16-bit integers. It has a kernel of its own, so that any frame's crops can be brought to it. */
export function runCropsInKernel(layers: readonly ModelLayer[], height: number, width: number): MeasureCrops {
  const { bytes, constants, input, inputBytes, convolutions, hiddenLayers, last } = layOut(layers, height, width);
  const kernel = createKernel(bytes);
  const memory = new Uint8Array(kernel.memory);
  const activations = new Int16Array(kernel.memory);
  for (const [address, { buffer }] of constants) memory.set(new Uint8Array(buffer), address);
  const planeBytes = 4 * width * height;

  function apply(step: LayerCall, tiles: number, output: number): void {
    const { table, input, runs, runBytes, runStride, weights, groups, shift, floor, hints } = step;
    kernel.applyLayer(table, tiles, input, runs, runBytes, runStride, weights, groups, shift, floor, hints, output);
  }

  function convolve(step: ConvolutionCall, output: number): void {
    const { table, tiles, input, runBytes, runStride, weights, groups, shift, hints, blockScratch } = step;
    if (blockScratch === undefined) return apply(step, tiles, output);
    kernel.convolveBlocks(
      table,
      tiles,
      input,
      runBytes,
      runStride,
      weights,
      groups,
      shift,
      hints,
      output,
      blockScratch,
    );
  }

  function setHints(step: ConvolutionCall, weights: Float32Array, hints: ArrayLike<number>, crop: number): void {
    const channels = GROUP_CHANNELS * step.groups;
    const count = weights.length / channels;
    for (let channel = 0; channel < channels; channel++) {
      let total = 0;
      for (let hint = 0; hint < count; hint++) total += hints[crop * count + hint] * weights[hint * channels + channel];
      const activation = Math.round(total * ACTIVATION_UNIT);
      activations[step.hints / 2 + channel] = clamp(activation, -MOST_ACTIVATION, MOST_ACTIVATION);
    }
  }

  function finishBatch(count: number): Float32Array {
    for (const step of hiddenLayers) apply(step, Math.ceil(count / TILE_PLACES), step.output);
    const { inputs, inputStride, weights, outputs, output } = last;
    for (let row = 0; row < count; row++)
      kernel.applyLastLayer(last.input + row * inputStride, inputs, weights, outputs, output + 4 * row * outputs);
    return new Float32Array(kernel.memory, output, count * outputs);
  }

  return (given, lattices, hints) => {
    const answers = new Float32Array(lattices.length * last.outputs);
    if (lattices.length === 0) return answers;
    const { kernel: sampler, scratch, picture } = withKernel(given);
    const cut = new Uint8Array(sampler.memory, scratch + roomFor(3 * planeBytes), inputBytes);
    for (let first = 0; first < lattices.length; first += BATCH_CROPS) {
      const count = Math.min(BATCH_CROPS, lattices.length - first);
      for (let row = 0; row < count; row++) {
        const lattice = lattices[first + row];
        const halved = inColorPlanes(lattice);
        samplePlane(sampler, picture.luma, lattice, width, height, scratch);
        samplePlane(sampler, picture.cb, halved, width, height, scratch + planeBytes);
        samplePlane(sampler, picture.cr, halved, width, height, scratch + 2 * planeBytes);
        sampler.normalizeCrop(scratch, width, height, ACTIVATION_UNIT, cut.byteOffset);
        memory.set(cut, input);
        for (const step of convolutions) {
          if (step.hintWeights) setHints(step, step.hintWeights, hints, first + row);
          convolve(step, step.output + row * step.cropStride);
        }
      }
      answers.set(finishBatch(count), first * last.outputs);
    }
    return answers;
  };
}
