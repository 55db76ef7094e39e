import { activated } from './activation';

// ../pack.ts describes how weights and tables are laid out.
const BIAS_BYTES = 32;
const TILE_BYTES = 32;

/** Adds, for each of four channels, two inputs times their weights. */
function accumulate(sums: v128, inputs: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(inputs, weights));
}

function storeSums(to: usize, low: v128, high: v128): void {
  v128.store(to, low);
  v128.store(to, high, 16);
}

/**
 * A convolution or a dense layer. Each place in the table reads `runs` runs of inputs, `runStride` bytes apart.
 * It works on tiles of four places by eight channels: the largest that stays in the sixteen registers of x86.
 * An `Output` of i16 gives activations, and i32 the bare sums.
 */
export function applyWeights<Output>(
  table: usize,
  tiles: i32,
  input: usize,
  runs: i32,
  runBytes: i32,
  runStride: i32,
  weights: usize,
  groups: i32,
  shift: i32,
  floor: i16,
  hints: usize,
  output: usize,
): void {
  const tableEnd = table + tiles * TILE_BYTES;
  for (let group = 0; group < groups; group++) {
    for (let tile = table; tile < tableEnd; tile += TILE_BYTES) {
      const inputA = input + load<u32>(tile, 0);
      const inputB = input + load<u32>(tile, 8);
      const inputC = input + load<u32>(tile, 16);
      const inputD = input + load<u32>(tile, 24);
      let lowA = v128.load(weights);
      let lowB = lowA;
      let lowC = lowA;
      let lowD = lowA;
      let highA = v128.load(weights, 16);
      let highB = highA;
      let highC = highA;
      let highD = highA;
      let weight = weights + BIAS_BYTES;
      let at = 0;
      let runsLeft = runs;
      do {
        const runEnd = at + runBytes;
        do {
          const low = v128.load(weight);
          const high = v128.load(weight, 16);
          const a = v128.load32_splat(inputA + at);
          lowA = accumulate(lowA, a, low);
          highA = accumulate(highA, a, high);
          const b = v128.load32_splat(inputB + at);
          lowB = accumulate(lowB, b, low);
          highB = accumulate(highB, b, high);
          const c = v128.load32_splat(inputC + at);
          lowC = accumulate(lowC, c, low);
          highC = accumulate(highC, c, high);
          const d = v128.load32_splat(inputD + at);
          lowD = accumulate(lowD, d, low);
          highD = accumulate(highD, d, high);
          weight += 32;
          at += 4;
        } while (at < runEnd);
        at += runStride - runBytes;
      } while (--runsLeft);
      if (sizeof<Output>() === 4) {
        storeSums(output + load<u32>(tile, 4), lowA, highA);
        storeSums(output + load<u32>(tile, 12), lowB, highB);
        storeSums(output + load<u32>(tile, 20), lowC, highC);
        storeSums(output + load<u32>(tile, 28), lowD, highD);
      } else {
        const floors = i16x8.splat(floor);
        const hint = v128.load(hints);
        v128.store(output + load<u32>(tile, 4), inline.always(activated(lowA, highA, shift, floors, hint)));
        v128.store(output + load<u32>(tile, 12), inline.always(activated(lowB, highB, shift, floors, hint)));
        v128.store(output + load<u32>(tile, 20), inline.always(activated(lowC, highC, shift, floors, hint)));
        v128.store(output + load<u32>(tile, 28), inline.always(activated(lowD, highD, shift, floors, hint)));
      }
    }
    weights += BIAS_BYTES + 8 * runs * runBytes;
    hints += 16;
    output += 8 * sizeof<Output>();
  }
}

export function applyLayer(
  table: usize,
  tiles: i32,
  input: usize,
  runs: i32,
  runBytes: i32,
  runStride: i32,
  weights: usize,
  groups: i32,
  shift: i32,
  floor: i16,
  hints: usize,
  output: usize,
): void {
  applyWeights<i16>(table, tiles, input, runs, runBytes, runStride, weights, groups, shift, floor, hints, output);
}

/** A dense layer in floats, for one row of activations. `weights` holds the biases, then a row for each input. */
export function applyLastLayer(input: usize, inputs: i32, weights: usize, outputs: i32, output: usize): void {
  const rowBytes = 4 * outputs;
  // The last four may overrun, into what the next row of activations writes.
  for (let column = 0; column < rowBytes; column += 16) {
    let sums = v128.load(weights + column);
    for (let row = 0; row < inputs; row++) {
      const activation = f32x4.splat(<f32>load<i16>(input + 2 * row));
      sums = f32x4.add(sums, f32x4.mul(activation, v128.load(weights + (row + 1) * rowBytes + column)));
    }
    v128.store(output + column, sums);
  }
}
