import type { Weighted } from '../model-file';

/** Activations are 8.8 fixed point, so they saturate at 128. Those of real crops stay below 20. */
export const ACTIVATION_UNIT = 256;
/** The kernel works on tiles of this many places by this many channels. */
export const TILE_PLACES = 4;
export const GROUP_CHANNELS = 8;

const MOST_INT16 = 2 ** 15 - 1;
const MOST_INT32 = 2 ** 31 - 1;
const FINEST_SHIFT = 15;

/** Where one place of a layer reads its first input and writes its first channel, in bytes. */
export type Place = { readonly from: number; readonly to: number };

export type PackedWeights = {
  /** For each group of channels: its 32-bit biases, then 16-bit weights by [run][pair of inputs][channel][2]. */
  readonly packed: Int16Array;
  readonly groups: number;
  /** A run of inputs, padded to whole pairs. */
  readonly runBytes: number;
  /** The weights' bits of fraction. */
  readonly shift: number;
};

/** The most bits of fraction with which every weight fits 16 bits, and no sum overflows 32, whatever the inputs. */
export function shiftFor({ weights, bias }: Weighted, inputsMayBeNegative: boolean): number {
  const inputs = weights.length / bias.length;
  let largestWeight = 0;
  let largestSum = 0;
  for (let channel = 0; channel < bias.length; channel++) {
    let positive = 0;
    let negative = 0;
    for (let at = channel; at < weights.length; at += bias.length) {
      positive += Math.max(weights[at], 0);
      negative += Math.max(-weights[at], 0);
      largestWeight = Math.max(largestWeight, Math.abs(weights[at]));
    }
    const reach = inputsMayBeNegative ? positive + negative : Math.max(positive, negative);
    largestSum = Math.max(largestSum, reach * 2 ** 15 + Math.abs(bias[channel]) * ACTIVATION_UNIT + 1);
  }
  // Rounding may add half a step to every weight.
  const roomForSum = MOST_INT32 - inputs * 2 ** 14;
  return Math.min(FINEST_SHIFT, Math.floor(Math.log2(Math.min(MOST_INT16 / largestWeight, roomForSum / largestSum))));
}

/** Packs a layer whose inputs lie in `runs` runs: three for a convolution, and one for a dense layer. */
export function packWeights(layer: Weighted, runs: number, inputsMayBeNegative: boolean): PackedWeights {
  const { weights, bias } = layer;
  const shift = shiftFor(layer, inputsMayBeNegative);
  if (!(shift >= 0)) throw new Error("the model's weights are too large for the kernel");
  const runLength = weights.length / bias.length / runs;
  const pairs = Math.ceil(runLength / 2);
  const groups = Math.ceil(bias.length / GROUP_CHANNELS);
  // Biases and pairs of weights both take one 32-bit word.
  const groupWords = GROUP_CHANNELS * (1 + runs * pairs);
  const words = new Int32Array(groups * groupWords);
  const packed = new Int16Array(words.buffer);
  const unit = 2 ** shift;
  for (let channel = 0; channel < bias.length; channel++) {
    const biasWord = Math.floor(channel / GROUP_CHANNELS) * groupWords + (channel % GROUP_CHANNELS);
    // The extra half makes the kernel's shift round to the nearest.
    words[biasWord] = Math.round((bias[channel] * ACTIVATION_UNIT + 0.5) * unit);
    for (let run = 0; run < runs; run++) {
      for (let input = 0; input < runLength; input++) {
        const word = biasWord + GROUP_CHANNELS * (1 + run * pairs + (input >> 1));
        packed[2 * word + (input & 1)] = Math.round(weights[(run * runLength + input) * bias.length + channel] * unit);
      }
    }
  }
  return { packed, groups, runBytes: 4 * pairs, shift };
}

/** A table of places in whole tiles. The last place is repeated to fill its tile. */
export function packPlaces(places: readonly Place[]): Int32Array {
  const filled = Math.ceil(places.length / TILE_PLACES) * TILE_PLACES;
  return Int32Array.from({ length: 2 * filled }, (_, at) => {
    const { from, to } = places[Math.min(at >> 1, places.length - 1)];
    return at % 2 === 0 ? from : to;
  });
}

/** The last layer stays in floats, so that a measurement is not rounded to an activation's steps. */
export const packLastLayer = ({ weights, bias }: Weighted): Float32Array =>
  Float32Array.from([...bias, ...weights.map((weight) => weight / ACTIVATION_UNIT)]);
