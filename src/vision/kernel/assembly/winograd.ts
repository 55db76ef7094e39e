// Winograd's F(2x2, 3x3): a block of two by two outputs takes 16 multiplications for each pair of channels, in place
// of 36. ../pack.ts transforms the weights.
import { activated } from './activation';
import { applyWeights } from './layers';

const TERMS = 16;
const TILE_BLOCKS = 4;
/** A block's entry: where its window starts, and where each of its four outputs goes. */
const BLOCK_BYTES = 20;
const BIAS_BYTES = 32;

/** Stores the four terms of a row of four inputs. */
function storeTerms(to: usize, step: i32, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, i16x8.sub(a, c));
  v128.store(to + step, i16x8.add(b, c));
  v128.store(to + 2 * step, i16x8.sub(c, b));
  v128.store(to + 3 * step, i16x8.sub(b, d));
}

/** Stores the four terms of the difference of two rows of inputs. */
function storeDifference(to: usize, step: i32, one: usize, other: usize): void {
  const a = i16x8.sub(v128.load(one), v128.load(other));
  const b = i16x8.sub(v128.load(one + step), v128.load(other + step));
  const c = i16x8.sub(v128.load(one + 2 * step), v128.load(other + 2 * step));
  const d = i16x8.sub(v128.load(one + 3 * step), v128.load(other + 3 * step));
  inline.always(storeTerms(to, step, a, b, c, d));
}

function storeSum(to: usize, step: i32, one: usize, other: usize): void {
  const a = i16x8.add(v128.load(one), v128.load(other));
  const b = i16x8.add(v128.load(one + step), v128.load(other + step));
  const c = i16x8.add(v128.load(one + 2 * step), v128.load(other + 2 * step));
  const d = i16x8.add(v128.load(one + 3 * step), v128.load(other + 3 * step));
  inline.always(storeTerms(to, step, a, b, c, d));
}

/** Turns a window of four by four pixels into sixteen terms. Each adds four activations, which 16 bits can hold. */
function transformWindow(window: usize, pixelBytes: i32, rowBytes: i32, terms: usize): void {
  for (const end = window + pixelBytes; window < end; window += 16, terms += 16) {
    const second = window + rowBytes;
    const third = second + rowBytes;
    inline.always(storeDifference(terms, pixelBytes, window, third));
    inline.always(storeSum(terms + 4 * pixelBytes, pixelBytes, second, third));
    inline.always(storeDifference(terms + 8 * pixelBytes, pixelBytes, third, second));
    inline.always(storeDifference(terms + 12 * pixelBytes, pixelBytes, second, third + rowBytes));
  }
}

/** The first and the second output, from four sums that lie `step` apart. */
function firstOf(sums: usize, step: i32): v128 {
  return i32x4.add(i32x4.add(v128.load(sums), v128.load(sums + step)), v128.load(sums + 2 * step));
}
function secondOf(sums: usize, step: i32): v128 {
  return i32x4.sub(i32x4.sub(v128.load(sums + step), v128.load(sums + 2 * step)), v128.load(sums + 3 * step));
}

/** Turns a block's sixteen sums into its four pixels. Sums may wrap around on the way, since the pixels' own fit. */
function storeBlock(block: usize, sums: usize, groups: i32, shift: i32, hints: usize, output: usize): void {
  const termBytes = 32 * groups;
  const rowBytes = 4 * termBytes;
  for (let at = sums; at < sums + rowBytes; at += 16) {
    const upper = inline.always(firstOf(at, rowBytes));
    v128.store(at + rowBytes, inline.always(secondOf(at, rowBytes)));
    v128.store(at, upper);
  }
  const floor = i16x8.splat(0);
  for (let row = 0; row < 2; row++) {
    const left = output + load<u32>(block + 8 * row, 4);
    const right = output + load<u32>(block + 8 * row, 8);
    for (let to = 0, low = sums + row * rowBytes; to < 16 * groups; to += 16, low += 32) {
      const high = low + 16;
      const hint = v128.load(hints + to);
      const leftLow = inline.always(firstOf(low, termBytes));
      const leftHigh = inline.always(firstOf(high, termBytes));
      const rightLow = inline.always(secondOf(low, termBytes));
      const rightHigh = inline.always(secondOf(high, termBytes));
      v128.store(left + to, inline.always(activated(leftLow, leftHigh, shift, floor, hint)));
      v128.store(right + to, inline.always(activated(rightLow, rightHigh, shift, floor, hint)));
    }
  }
}

/**
 * A convolution of stride 1 with ReLU, four blocks at a time. `scratch` has room for a cache line, which holds
 * the table of one tile, and then for four blocks' terms and sums.
 */
export function convolveBlocks(
  blocks: usize,
  tiles: i32,
  input: usize,
  pixelBytes: i32,
  rowBytes: i32,
  weights: usize,
  groups: i32,
  shift: i32,
  hints: usize,
  output: usize,
  scratch: usize,
): void {
  const blockTermsBytes = TERMS * pixelBytes;
  const blockSumsBytes = TERMS * 32 * groups;
  const terms = scratch + 64;
  const sums = terms + TILE_BLOCKS * blockTermsBytes;
  for (let block = 0; block < TILE_BLOCKS; block++) {
    store<u32>(scratch + 8 * block, block * blockTermsBytes);
    store<u32>(scratch + 8 * block, block * blockSumsBytes, 4);
  }
  for (let tile = 0; tile < tiles; tile++, blocks += TILE_BLOCKS * BLOCK_BYTES) {
    for (let block = 0; block < TILE_BLOCKS; block++) {
      const window = input + load<u32>(blocks + block * BLOCK_BYTES);
      transformWindow(window, pixelBytes, rowBytes, terms + block * blockTermsBytes);
    }
    for (let term = 0; term < TERMS; term++) {
      const termWeights = weights + term * groups * (BIAS_BYTES + 8 * pixelBytes);
      const termInput = terms + term * pixelBytes;
      applyWeights<i32>(
        scratch,
        1,
        termInput,
        1,
        pixelBytes,
        0,
        termWeights,
        groups,
        0,
        0,
        0,
        sums + term * 32 * groups,
      );
    }
    for (let block = 0; block < TILE_BLOCKS; block++)
      storeBlock(blocks + block * BLOCK_BYTES, sums + block * blockSumsBytes, groups, shift, hints, output);
  }
}
