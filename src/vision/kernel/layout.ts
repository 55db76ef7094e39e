import { range } from '../../geometry';
import type { ModelLayer } from '../network/model-file';
import { roomFor } from './kernel';
import {
  GROUP_CHANNELS,
  MOST_ACTIVATION,
  packLastLayer,
  packPlaces,
  packTerms,
  packWeights,
  TERMS,
  TILE_PLACES,
  type PackedWeights,
  type LayerPlace,
} from './pack';

/** Crops are convolved one by one, which stays in the cache. This many then share each dense layer's weights. */
export const BATCH_CROPS = 24;

const ACTIVATION_BYTES = 2;
const SUM_BYTES = 4;

/** The arguments of the kernel's `applyLayer`. */
export type LayerCall = {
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

export type ConvolutionCall = LayerCall & {
  /** Where a hint follows: its weights, a row for each hint. */
  readonly hintWeights?: Float32Array;
  /** Where the places are blocks of two by two pixels, for `convolveBlocks`: the room that it works in. */
  readonly blockScratch?: number;
  /** The last convolution keeps each crop's output, this far apart. */
  readonly cropStride: number;
};

/** A model's place in a kernel's memory. */
type Layout = {
  readonly bytes: number;
  /** What to put where, before the first run. */
  readonly constants: ReadonlyMap<number, ArrayBufferView>;
  readonly input: number;
  readonly inputBytes: number;
  readonly convolutions: readonly ConvolutionCall[];
  readonly hiddenLayers: readonly LayerCall[];
  readonly last: {
    readonly input: number;
    readonly inputs: number;
    readonly inputStride: number;
    readonly weights: number;
    readonly outputs: number;
    readonly output: number;
  };
};

type MapSize = { readonly height: number; readonly width: number; readonly channels: number };

/** Activations by row, column and channel. A convolution's input has a border of zeros, one pixel wide. */
type FeatureMap = MapSize & { readonly address: number; readonly mayBeNegative: boolean };

/** A row of activations for each crop of a batch. */
type BatchRows = { readonly address: number; readonly stride: number; readonly mayBeNegative: boolean };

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

const pixelBytes = ({ channels }: MapSize): number => channels * ACTIVATION_BYTES;

const mapBytes = (size: MapSize, border: number): number =>
  (size.height + 2 * border) * (size.width + 2 * border) * pixelBytes(size);

/** Where the first window starts in a bordered map. "Same" padding puts the odd pixel of padding last. */
const firstWindow = (size: number, stride: number): number =>
  1 - (Math.max(0, (Math.ceil(size / stride) - 1) * stride + 3 - size) >> 1);

function weightedStep(
  memory: Allocator,
  { packed, groups, runBytes, shift }: PackedWeights,
  places: readonly LayerPlace[],
): Omit<LayerCall, 'input' | 'runs' | 'runStride' | 'floor' | 'output'> {
  return {
    table: memory.store(packPlaces(places)),
    tiles: Math.ceil(places.length / TILE_PLACES),
    runBytes,
    weights: memory.store(packed),
    groups,
    shift,
    hints: memory.reserve(groups * GROUP_CHANNELS * ACTIVATION_BYTES),
  };
}

/** The places of a convolution, each a square of `side` pixels. Pixels that overhang the map go to a spare one after it. */
function placesOf(input: FeatureMap, output: MapSize, border: number, stride: number, side: number): LayerPlace[] {
  const top = firstWindow(input.height, stride);
  const left = firstWindow(input.width, stride);
  const from = (row: number, column: number): number =>
    ((top + row * stride) * (input.width + 2) + left + column * stride) * pixelBytes(input);
  const to = (row: number, column: number): number =>
    row < output.height && column < output.width
      ? ((row + border) * (output.width + 2 * border) + column + border) * pixelBytes(output)
      : mapBytes(output, border);
  const starts = (size: number): number[] => range(0, Math.ceil(size / side) - 1).map((index) => index * side);
  const within = range(0, side - 1);
  return starts(output.height).flatMap((row) =>
    starts(output.width).map((column) => ({
      from: from(row, column),
      to: within.flatMap((down) => within.map((across) => to(row + down, column + across))),
    })),
  );
}

function layOutConvolution(
  memory: Allocator,
  layer: Extract<ModelLayer, { op: 'conv' }>,
  input: FeatureMap,
  { hintWeights, isLast }: { hintWeights?: Float32Array; isLast: boolean },
): { step: ConvolutionCall; output: FeatureMap } {
  const { stride } = layer;
  const channels = layer.bias.length;
  if (channels % GROUP_CHANNELS !== 0) throw new Error(`a convolution's width is no multiple of ${GROUP_CHANNELS}`);
  const size = { height: Math.ceil(input.height / stride), width: Math.ceil(input.width / stride), channels };
  const border = isLast ? 0 : 1;
  const cropStride = isLast ? mapBytes(size, border) + pixelBytes(size) : 0;
  // An overhanging block of the next convolution reads a row and a pixel beyond the border.
  const address = memory.reserve(isLast ? BATCH_CROPS * cropStride : mapBytes(size, border + 1));
  const byBlocks = stride === 1 && input.channels % GROUP_CHANNELS === 0;
  const weights = byBlocks ? packTerms(layer, input.mayBeNegative) : packWeights(layer, 3, input.mayBeNegative);
  const blockBytes = TERMS * (pixelBytes(input) + SUM_BYTES * channels);
  const step = {
    ...weightedStep(memory, weights, placesOf(input, size, border, stride, byBlocks ? 2 : 1)),
    input: input.address,
    runs: 3,
    runStride: (input.width + 2) * pixelBytes(input),
    floor: 0,
    output: address,
    hintWeights,
    blockScratch: byBlocks ? memory.reserve(roomFor(TILE_PLACES * blockBytes)) : undefined,
    cropStride,
  };
  return { step, output: { ...size, address, mayBeNegative: hintWeights !== undefined } };
}

function layOutDense(
  memory: Allocator,
  layer: Extract<ModelLayer, { op: 'dense' }>,
  input: BatchRows,
): { step: LayerCall; output: BatchRows } {
  const stride = Math.ceil(layer.bias.length / GROUP_CHANNELS) * GROUP_CHANNELS * ACTIVATION_BYTES;
  const places = range(0, BATCH_CROPS - 1).map((crop) => ({ from: crop * input.stride, to: [crop * stride] }));
  const address = memory.reserve(BATCH_CROPS * stride);
  const step = weightedStep(memory, packWeights(layer, 1, input.mayBeNegative), places);
  return {
    step: {
      ...step,
      input: input.address,
      runs: 1,
      runStride: 0,
      floor: layer.relu ? 0 : -MOST_ACTIVATION,
      output: address,
    },
    output: { address, stride, mayBeNegative: !layer.relu },
  };
}

/** Lays out a model of crops: convolutions, any of them with a hint, then `flatten`, then dense layers. */
export function layOut(layers: readonly ModelLayer[], height: number, width: number): Layout {
  const convolutionLayers = layers.filter((layer) => layer.op === 'conv');
  const denseLayers = layers.filter((layer) => layer.op === 'dense');
  const last = denseLayers.pop();
  const order = layers.map(({ op }) => op).join(' ');
  if (!last || last.relu || !/^(conv (hint )?)+flatten( dense)+$/.test(order))
    throw new Error("the model's layers are in an order that the kernel does not know");

  const memory = new Allocator();
  const inputBytes = mapBytes({ height, width, channels: 3 }, 1);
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
  let rows: BatchRows = { ...map, stride: convolutions.at(-1)!.cropStride };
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
