import { KERNEL_BINARY } from './binary.js';

/** The functions of ./assembly, which take addresses and numbers only. */
type Functions = Record<
  | 'applyLayer'
  | 'applyLastLayer'
  | 'comparePatches'
  | 'convolveBlocks'
  | 'normalizeCrop'
  | 'sampleBilinear'
  | 'sampleMesh',
  (...args: number[]) => void
>;

export type Kernel = Readonly<Functions> & { readonly memory: ArrayBuffer };

const PAGE_BYTES = 65536;
const CACHE_LINE_BYTES = 64;

/** False where WebAssembly lacks SIMD. */
export const KERNEL_RUNS: boolean = WebAssembly.validate(KERNEL_BINARY);

let compiled: WebAssembly.Module | undefined;

/** A kernel with a memory of its own. The memory never grows, because growing would detach every view of it. */
export function createKernel(bytes: number): Kernel {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  compiled ??= new WebAssembly.Module(KERNEL_BINARY);
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
  return { ...(exports as Functions), memory: memory.buffer };
}

/** The room to give a block of memory: whole cache lines, and one to spare, since vectors overrun a block's end. */
export const roomFor = (bytes: number): number => (Math.ceil(bytes / CACHE_LINE_BYTES) + 1) * CACHE_LINE_BYTES;
