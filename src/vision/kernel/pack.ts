import { range } from '../../geometry';
import type { Weighted } from '../network/model-file';

/** The activation that stands for 1. */
export const ACTIVATION_UNIT = 128;
/** So that a sum of four fits 16 bits. It stands for 64, and the activations of real crops stay below 20. */
export const MOST_ACTIVATION = 2 ** 13 - 1;
/** The kernel works on tiles of this many places by this many channels. */
export const TILE_PLACES = 4;
export const GROUP_CHANNELS = 8;

const MOST_INT16 = 2 ** 15 - 1;
const MOST_INT32 = 2 ** 31 - 1;
const FINEST_SHIFT = 15;

/** Winograd's terms, four by four. Along either axis, each takes these shares of a filter's three taps. */
export const TERMS = 16;
const TAP_SHARES = [
  [1, 0, 0],
  [0.5, 0.5, 0.5],
  [0.5, -0.5, 0.5],
  [0, 0, 1],
];
const TERM_OF_EVERY_OUTPUT = 5;

/** Where one place of a layer reads its first input, and where it writes each of its pixels, in bytes. */
export type LayerPlace = { readonly from: number; readonly to: readonly number[] };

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
function shiftFor({ weights, bias }: Weighted, stored: Float32Array, inputsMayBeNegative: boolean): number {
  let largestSum = 0;
  for (let channel = 0; channel < bias.length; channel++) {
    let positive = 0;
    let negative = 0;
    for (let at = channel; at < weights.length; at += bias.length) {
      positive += Math.max(weights[at], 0);
      negative += Math.max(-weights[at], 0);
    }
    const reach = inputsMayBeNegative ? positive + negative : Math.max(positive, negative);
    largestSum = Math.max(largestSum, reach * MOST_ACTIVATION + Math.abs(bias[channel]) * ACTIVATION_UNIT + 1);
  }
  const largestWeight = stored.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  // Rounding may add half a step to every weight.
  const roomForSum = MOST_INT32 - (weights.length / bias.length) * (MOST_INT16 / 2);
  const shift = Math.floor(Math.log2(Math.min(MOST_INT16 / largestWeight, roomForSum / largestSum)));
  if (!(shift >= 0)) throw new Error("the model's weights are too large for the kernel");
  return Math.min(FINEST_SHIFT, shift);
}

/** The extra half makes the kernel's shift round to the nearest. */
const biasesOf = ({ bias }: Weighted, shift: number): Int32Array =>
  Int32Array.from(bias, (value) => Math.round((value * ACTIVATION_UNIT + 0.5) * 2 ** shift));

function pack(weights: Float32Array, biases: Int32Array, runs: number, shift: number): PackedWeights {
  const channels = biases.length;
  const runLength = weights.length / channels / runs;
  const pairs = Math.ceil(runLength / 2);
  const groups = Math.ceil(channels / GROUP_CHANNELS);
  // Biases and pairs of weights both take one 32-bit word.
  const groupWords = GROUP_CHANNELS * (1 + runs * pairs);
  const words = new Int32Array(groups * groupWords);
  const packed = new Int16Array(words.buffer);
  const unit = 2 ** shift;
  for (let channel = 0; channel < channels; channel++) {
    const biasWord = Math.floor(channel / GROUP_CHANNELS) * groupWords + (channel % GROUP_CHANNELS);
    words[biasWord] = biases[channel];
    for (let run = 0; run < runs; run++) {
      for (let input = 0; input < runLength; input++) {
        const word = biasWord + GROUP_CHANNELS * (1 + run * pairs + (input >> 1));
        packed[2 * word + (input & 1)] = Math.round(weights[(run * runLength + input) * channels + channel] * unit);
      }
    }
  }
  return { packed, groups, runBytes: 4 * pairs, shift };
}

/** Packs a layer whose inputs lie in `runs` runs: three for a convolution, and one for a dense layer. */
export function packWeights(layer: Weighted, runs: number, inputsMayBeNegative: boolean): PackedWeights {
  const shift = shiftFor(layer, layer.weights, inputsMayBeNegative);
  return pack(layer.weights, biasesOf(layer, shift), runs, shift);
}

/** Packs a convolution for ./assembly/winograd.ts: as a dense layer for each of its terms, one after another. */
export function packTerms(layer: Weighted, inputsMayBeNegative: boolean): PackedWeights {
  const size = layer.weights.length / 9;
  const terms = new Float32Array(TERMS * size);
  for (let term = 0; term < TERMS; term++) {
    for (let tap = 0; tap < 9; tap++) {
      const share = TAP_SHARES[term >> 2][Math.floor(tap / 3)] * TAP_SHARES[term & 3][tap % 3];
      for (let at = 0; at < size; at++) terms[term * size + at] += share * layer.weights[tap * size + at];
    }
  }
  const shift = shiftFor(layer, terms, inputsMayBeNegative);
  const parts = range(0, TERMS - 1).map((term) => {
    const biases = term === TERM_OF_EVERY_OUTPUT ? biasesOf(layer, shift) : new Int32Array(layer.bias.length);
    return pack(terms.subarray(term * size, (term + 1) * size), biases, 1, shift);
  });
  const packed = new Int16Array(TERMS * parts[0].packed.length);
  for (const [term, part] of parts.entries()) packed.set(part.packed, term * part.packed.length);
  return { ...parts[0], packed };
}

/** A table of places in whole tiles. The last place is repeated to fill its tile. */
export function packPlaces(places: readonly LayerPlace[]): Int32Array {
  const filled = range(0, Math.ceil(places.length / TILE_PLACES) * TILE_PLACES - 1);
  return Int32Array.from(
    filled.map((at) => places[Math.min(at, places.length - 1)]).flatMap(({ from, to }) => [from, ...to]),
  );
}

/** The last layer stays in floats, so that a measurement is not rounded to an activation's steps. */
export const packLastLayer = ({ weights, bias }: Weighted): Float32Array =>
  Float32Array.from([...bias, ...weights.map((weight) => weight / ACTIVATION_UNIT)]);
