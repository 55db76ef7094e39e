import { describe, expect, it } from 'vitest';
import { range } from '../../../src/geometry/statistics';
import { readModel } from '../../../src/node/read-model';
import { readModelFile, type ModelLayer } from '../../../src/vision/network/model-file';
import { cropNetworkInKernel, cropNetworkInTensorFlow, type CropFacts } from '../../../src/vision/pose/crop-network';
import { largestDifference, POSE_MODELS, realCrops } from '../../support/crops';

const wave = (length: number, size: number): Float32Array =>
  Float32Array.from({ length }, (_, at) => size * Math.sin(length + at * at));

async function bothAnswers(model: { facts: CropFacts; layers: readonly ModelLayer[] }) {
  const { picture, lattices } = await realCrops(model.facts.crop);
  const hints = wave(lattices.length * model.facts.hints.length, 1);
  const reference = await cropNetworkInTensorFlow(model);
  const expected = reference.measure(picture, lattices, hints);
  reference.dispose();
  expect(expected).toHaveLength(44 * model.facts.outputs.length);
  return { expected, answers: cropNetworkInKernel(model).measure(picture, lattices, hints) };
}

it('has pose models to test', () => expect(POSE_MODELS).not.toEqual([]));

it.each(POSE_MODELS)('answers as TensorFlow.js does for %s, on real crops', async (name) => {
  const model = await readModelFile<CropFacts>(readModel, name);
  const { answers, expected } = await bothAnswers(model);
  const { outputs } = model.facts;
  const centers = (values: Float32Array) =>
    values.filter((_, at) => ['along', 'across'].includes(outputs[at % outputs.length]));
  expect(centers(answers)).toHaveLength(88);
  // A unit is about a millimeter, and the largest outputs are log odds of ten or so.
  expect(largestDifference(centers(answers), centers(expected))).toBeLessThan(0.02);
  expect(largestDifference(answers, expected)).toBeLessThan(0.15);
});

describe('a model of any shape', () => {
  const weighted = (shape: number[], size: number) => {
    const length = shape.reduce((product, side) => product * side);
    const inputs = length / shape.at(-1)!;
    return { shape, weights: wave(length, size / Math.sqrt(inputs)), bias: wave(shape.at(-1)!, 0.2) };
  };
  const conv = (from: number, to: number, stride: number, size = 2): ModelLayer => ({
    op: 'conv',
    stride,
    ...weighted([3, 3, from, to], size),
  });
  const dense = (from: number, to: number, relu: boolean): ModelLayer => ({
    op: 'dense',
    relu,
    ...weighted([from, to], 2),
  });
  const modelOf = (width: number, height: number, layers: ModelLayer[]) => ({
    facts: {
      crop: { width, height, baseLength: 0.7 * width, baseWidth: 0.6 * height },
      hints: range(1, 4).map(String),
      outputs: range(1, 23).map(String),
    },
    layers,
  });

  it.each([
    [56, 40],
    [53, 37],
    [18, 6],
  ])('agrees with TensorFlow.js on crops of %s by %s', async (width, height) => {
    const flat = Math.ceil(width / 8) * Math.ceil(height / 8) * 24;
    const { answers, expected } = await bothAnswers(
      modelOf(width, height, [
        conv(3, 8, 2),
        conv(8, 16, 2),
        { op: 'hint', shape: [4, 16], weights: wave(64, 0.5) },
        conv(16, 16, 1),
        conv(16, 24, 2),
        conv(24, 24, 1),
        { op: 'flatten' },
        dense(flat, 37, true),
        dense(37, 20, false),
        dense(20, 23, false),
      ]),
    );
    expect(Math.max(...expected)).toBeGreaterThan(0.5);
    expect(largestDifference(answers, expected)).toBeLessThan(0.05);
  });

  it('takes weights far beyond 4', async () => {
    const layers: ModelLayer[] = [conv(3, 8, 2, 0.5), conv(8, 8, 1, 60), { op: 'flatten' }, dense(128, 23, false)];
    const { answers, expected } = await bothAnswers(modelOf(8, 8, layers));
    expect(largestDifference(answers, expected)).toBeLessThan(0.01 * Math.max(...expected));
  });

  it.each([0.1, 0.9, 3, 7, 50])('saturates, and never wraps around, with every weight at %s', async (weight) => {
    const flat = (shape: number[], value: number, bias: number) => {
      const layer = weighted(shape, 0);
      return { shape, weights: layer.weights.fill(value), bias: layer.bias.fill(bias) };
    };
    const model = modelOf(10, 6, [
      { op: 'conv', stride: 2, ...flat([3, 3, 3, 32], 0, 1000) },
      { op: 'conv', stride: 1, ...flat([3, 3, 32, 8], weight, 0) },
      { op: 'flatten' },
      { op: 'dense', relu: false, ...flat([120, 23], 1 / 120, 0) },
    ]);
    const { picture, lattices } = await realCrops(model.facts.crop);
    expect(cropNetworkInKernel(model).measure(picture, lattices, [])[0]).toBeCloseTo(64, 1);
  });

  it('is refused where the kernel would run it wrongly', () => {
    const head: ModelLayer[] = [{ op: 'flatten' }, dense(192, 23, false)];
    expect(() => cropNetworkInKernel(modelOf(8, 8, [conv(3, 12, 2), ...head]))).toThrow('no multiple of 8');
    expect(() => cropNetworkInKernel(modelOf(8, 8, [conv(3, 8, 2), dense(8, 23, false)]))).toThrow('order');
    expect(() => cropNetworkInKernel(modelOf(8, 8, [conv(3, 8, 2, 1e6), ...head]))).toThrow('too large');
  });
});
