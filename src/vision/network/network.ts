import * as tf from '@tensorflow/tfjs';
import '@tensorflow/tfjs-backend-wasm';
import { readModelFile, type ModelLayer, type ModelFile, type ReadModel } from './model-file';

type LayerFunction = (x: tf.Tensor, hints: tf.Tensor2D | undefined) => tf.Tensor;

export type Network<Facts> = {
  readonly facts: Facts;
  /** Takes pictures of three channels, one after another, and a row of hints for each where the model has hints. */
  run(pictures: Float32Array, height: number, width: number, hints?: Float32Array): Float32Array;
  dispose(): void;
};

function stepOf(layer: ModelLayer, tensorOf: (values: Float32Array, shape?: number[]) => tf.Tensor): LayerFunction {
  if (layer.op === 'flatten') return (x) => tf.reshape(x, [x.shape[0], -1]);
  const weights = tensorOf(layer.weights, layer.shape);
  if (layer.op === 'hint') {
    return (x, hints) => (hints ? tf.add(x, tf.reshape(tf.matMul(hints, weights), [x.shape[0], 1, 1, -1])) : x);
  }
  const bias = tensorOf(layer.bias);
  if (layer.op === 'conv') {
    const conv = {
      filter: weights as tf.Tensor4D,
      strides: layer.stride,
      pad: 'same',
      bias,
      activation: 'relu',
    } as const;
    return (x) => tf.fused.conv2d({ ...conv, x: x as tf.Tensor4D });
  }
  const activation = layer.relu ? 'relu' : 'linear';
  return (x) => tf.fused.matMul({ a: tf.reshape(x, [-1, weights.shape[0]]), b: weights, bias, activation });
}

/** Runs a model in TensorFlow.js. */
export async function createNetwork<Facts>({ facts, layers }: ModelFile<Facts>): Promise<Network<Facts>> {
  if (tf.getBackend() !== 'wasm' || !tf.findBackend('wasm')) await tf.setBackend('wasm');
  if (tf.getBackend() !== 'wasm') throw new Error('this browser cannot run the vision models: it lacks WebAssembly');
  const tensors: tf.Tensor[] = [];
  const steps = layers.map((layer) =>
    stepOf(layer, (values, shape) => {
      tensors.push(tf.tensor(values, shape));
      return tensors[tensors.length - 1];
    }),
  );
  return {
    facts,
    run(pictures, height, width, hints) {
      const answer = tf.tidy(() => {
        const count = pictures.length / (3 * height * width);
        const told = hints && tf.tensor2d(hints, [count, hints.length / count]);
        const input: tf.Tensor = tf.tensor4d(pictures, [count, height, width, 3]);
        return steps.reduce((x, step) => step(x, told), input);
      });
      // Read outside `tidy`, which would search every number of an array for tensors.
      const values = answer.dataSync<'float32'>();
      answer.dispose();
      return values;
    },
    dispose: () => tf.dispose(tensors),
  };
}

export const loadNetwork = async <Facts>(readModel: ReadModel, name: string): Promise<Network<Facts>> =>
  createNetwork(await readModelFile<Facts>(readModel, name));
