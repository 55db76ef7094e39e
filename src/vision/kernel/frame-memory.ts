import { sum } from '../../geometry';
import type { Picture, Plane } from '../image/picture';
import { createKernel, KERNEL_RUNS, roomFor, type Kernel } from './kernel';

/** A kernel whose memory holds frames, and after them the room in which it samples. `floats` is that room. */
type FrameKernel = { readonly kernel: Kernel; readonly scratch: number; readonly floats: Float32Array };

export const SCRATCH_BYTES = 2 ** 20;

const frameKernels = new WeakMap<ArrayBufferLike, FrameKernel>();

/** Buffers for frames, which the kernel samples where they lie. They are freed together, once none is in use. */
export function frameBuffers(bytes: number, count: number): Uint8Array[] {
  if (!KERNEL_RUNS) return Array.from({ length: count }, () => new Uint8Array(bytes));
  const scratch = count * roomFor(bytes);
  const kernel = createKernel(scratch + roomFor(SCRATCH_BYTES));
  // The system hands memory over at its first touch, which would cost each of the first frames several milliseconds.
  new Uint8Array(kernel.memory).fill(0);
  frameKernels.set(kernel.memory, { kernel, scratch, floats: new Float32Array(kernel.memory, scratch) });
  return Array.from({ length: count }, (_, index) => new Uint8Array(kernel.memory, index * roomFor(bytes), bytes));
}

const isInKernel = ({ luma, cb, cr }: Picture): boolean =>
  frameKernels.has(luma.data.buffer) && cb.data.buffer === luma.data.buffer && cr.data.buffer === luma.data.buffer;

/** Returns a function that copies a picture into a frame buffer, unless it is in one. Each copy replaces the last. */
export function createFrameCopier(): (picture: Picture) => Picture {
  let buffer: Uint8Array = new Uint8Array(0);
  return (picture) => {
    if (!KERNEL_RUNS || isInKernel(picture)) return picture;
    const sources = [...new Set([picture.luma.data, picture.cb.data, picture.cr.data])];
    const bytes = sum(sources.map(({ length }) => length));
    if (buffer.length < bytes) buffer = frameBuffers(bytes, 1)[0];
    let filled = 0;
    const copies = sources.map((source) => {
      buffer.set(source, filled);
      filled += source.length;
      return buffer.subarray(filled - source.length, filled);
    });
    const moved = (plane: Plane): Plane => ({ ...plane, data: copies[sources.indexOf(plane.data)] });
    return { ...picture, luma: moved(picture.luma), cb: moved(picture.cb), cr: moved(picture.cr) };
  };
}

const copyForOneCall = createFrameCopier();

/**
 * A picture where the kernel can sample it, and that kernel. One from ordinary memory is copied on every call, since
 * its pixels may have changed: whoever samples a frame many times first passes it through a frame copier.
 */
export function withKernel(given: Picture): FrameKernel & { readonly picture: Picture } {
  const picture = copyForOneCall(given);
  const { kernel, scratch, floats } = frameKernels.get(picture.luma.data.buffer)!;
  return { kernel, scratch, floats, picture };
}
