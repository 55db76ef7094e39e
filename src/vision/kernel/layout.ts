import { range } from '../../geometry/statistics';
import type { Layer, Weighted } from '../model-file';
import { roomFor } from './kernel';
import { GROUP_CHANNELS, packLastLayer, packPlaces, packWeights, TILE_PLACES, type Place } from './pack';

/** Crops are convolved one by one, which stays in the cache. This many then share each dense layer's weights. */
export const BATCH_CROPS = 24;

const ACTIVATION_BYTES = 2;
const NO_FLOOR = -(2 ** 15);

/** The arguments of the kernel's `applyLayer`. */
export type Step = {
  readonly table: number;
  readonly tiles: number;
  readonly input: number;
  readonly runs: number;
  readonly runBytes: number;
  readonly runStride: number;
  readonly weights: number;
  readonly groups: number;
  readonly shift: number;
  readonly floor: number;
  readonly hints: number;
  readonly output: number;
};

export type ConvolutionStep = Step & {
  /** Where a hint follows: its weights, a row for each hint. */
  readonly hintWeights?: Float32Array;
  /** The last convolution keeps each crop's output, this far apart. */
  readonly cropStride: number;
};

/** A model's place in a kernel's memory. */
export type Layout = {
  readonly bytes: number;
  /** What to put where, before the first run. */
  readonly constants: ReadonlyMap<number, ArrayBufferView>;
  readonly input: number;
  readonly inputBytes: number;
  readonly convolutions: readonly ConvolutionStep[];
  readonly hiddenLayers: readonly Step[];
  readonly last: {
    readonly input: number;
    readonly inputs: number;
    readonly inputStride: number;
    readonly weights: number;
    readonly outputs: number;
    readonly output: number;
  };
};

/** Activations by row, column and channel. A convolution's input has a border of zeros, one pixel wide. */
type FeatureMap = {
  readonly address: number;
  readonly height: number;
  readonly width: number;
  readonly channels: number;
  readonly mayBeNegative: boolean;
};

/** A row of activations for each crop of a batch. */
type Rows = { readonly address: number; readonly stride: number; readonly mayBeNegative: boolean };

class Allocator {
  bytes = 0;
  readonly constants = new Map<number, ArrayBufferView>();

  reserve(bytes: number): number {
    const address = this.bytes;
    this.bytes += roomFor(bytes);
    return address;
  }

  store(values: ArrayBufferView): number {
    const address = this.reserve(values.byteLength);
    this.constants.set(address, values);
    return address;
  }
}

const borderedBytes = (height: number, width: number, channels: number): number =>
  (height + 2) * (width + 2) * channels * ACTIVATION_BYTES;

/** Where the first window starts in a bordered map. "Same" padding puts the odd pixel of padding last. */
const firstWindow = (size: number, stride: number): number =>
  1 - (Math.max(0, (Math.ceil(size / stride) - 1) * stride + 3 - size) >> 1);

function weightedStep(
  memory: Allocator,
  layer: Weighted,
  input: FeatureMap | Rows,
  runs: number,
  places: readonly Place[],
): Omit<Step, 'runStride' | 'floor' | 'output'> {
  const { packed, groups, runBytes, shift } = packWeights(layer, runs, input.mayBeNegative);
  return {
    table: memory.store(packPlaces(places)),
    tiles: Math.ceil(places.length / TILE_PLACES),
    input: input.address,
    runs,
    runBytes,
    weights: memory.store(packed),
    groups,
    shift,
    hints: memory.reserve(groups * GROUP_CHANNELS * ACTIVATION_BYTES),
  };
}

function layOutConvolution(
  memory: Allocator,
  layer: Extract<Layer, { op: 'conv' }>,
  input: FeatureMap,
  { hintWeights, isLast }: { hintWeights?: Float32Array; isLast: boolean },
): { step: ConvolutionStep; output: FeatureMap } {
  const { stride } = layer;
  const channels = layer.bias.length;
  if (channels % GROUP_CHANNELS !== 0) throw new Error(`a convolution's width is no multiple of ${GROUP_CHANNELS}`);
  const height = Math.ceil(input.height / stride);
  const width = Math.ceil(input.width / stride);
  const border = isLast ? 0 : 1;
  const pixelBytes = input.channels * ACTIVATION_BYTES;
  const runStride = (input.width + 2) * pixelBytes;
  const top = firstWindow(input.height, stride);
  const left = firstWindow(input.width, stride);
  const places = range(0, height - 1).flatMap((row) =>
    range(0, width - 1).map((column) => ({
      from: (top + row * stride) * runStride + (left + column * stride) * pixelBytes,
      to: ((row + border) * (width + 2 * border) + column + border) * channels * ACTIVATION_BYTES,
    })),
  );
  const cropStride = isLast ? height * width * channels * ACTIVATION_BYTES : 0;
  const address = memory.reserve(isLast ? BATCH_CROPS * cropStride : borderedBytes(height, width, channels));
  const step = weightedStep(memory, layer, input, 3, places);
  return {
    step: { ...step, runStride, floor: 0, output: address, hintWeights, cropStride },
    output: { address, height, width, channels, mayBeNegative: hintWeights !== undefined },
  };
}

function layOutDense(
  memory: Allocator,
  layer: Extract<Layer, { op: 'dense' }>,
  input: Rows,
): { step: Step; output: Rows } {
  const stride = Math.ceil(layer.bias.length / GROUP_CHANNELS) * GROUP_CHANNELS * ACTIVATION_BYTES;
  const places = range(0, BATCH_CROPS - 1).map((crop) => ({ from: crop * input.stride, to: crop * stride }));
  const address = memory.reserve(BATCH_CROPS * stride);
  const step = weightedStep(memory, layer, input, 1, places);
  return {
    step: { ...step, runStride: 0, floor: layer.relu ? 0 : NO_FLOOR, output: address },
    output: { address, stride, mayBeNegative: !layer.relu },
  };
}

/** Lays out a model of crops: convolutions, any of them with a hint, then `flatten`, then dense layers. */
export function layOut(layers: readonly Layer[], height: number, width: number): Layout {
  const convolutionLayers = layers.filter((layer) => layer.op === 'conv');
  const denseLayers = layers.filter((layer) => layer.op === 'dense');
  const last = denseLayers.pop();
  const order = layers.map(({ op }) => op).join(' ');
  if (!last || last.relu || !/^(conv (hint )?)+flatten( dense)+$/.test(order))
    throw new Error("the model's layers are in an order that the kernel does not know");

  const memory = new Allocator();
  const inputBytes = borderedBytes(height, width, 3);
  const input = memory.reserve(inputBytes);
  let map: FeatureMap = { address: input, height, width, channels: 3, mayBeNegative: true };
  const convolutions = convolutionLayers.map((layer) => {
    const next = layers[layers.indexOf(layer) + 1];
    const hintWeights = next.op === 'hint' ? next.weights : undefined;
    const isLast = layer === convolutionLayers.at(-1);
    const { step, output } = layOutConvolution(memory, layer, map, { hintWeights, isLast });
    map = output;
    return step;
  });
  let rows: Rows = { ...map, stride: convolutions.at(-1)!.cropStride };
  const hiddenLayers = denseLayers.map((layer) => {
    const { step, output } = layOutDense(memory, layer, rows);
    rows = output;
    return step;
  });
  const outputs = last.bias.length;
  return {
    input,
    inputBytes,
    convolutions,
    hiddenLayers,
    last: {
      input: rows.address,
      inputs: last.weights.length / outputs,
      inputStride: rows.stride,
      weights: memory.store(packLastLayer(last)),
      outputs,
      output: memory.reserve(4 * BATCH_CROPS * outputs),
    },
    constants: memory.constants,
    bytes: memory.bytes,
  };
}
