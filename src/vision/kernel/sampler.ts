import type { Picture, Plane } from '../image/picture';
import { sampleLattice, type Lattice } from '../image/sampling';
import { SCRATCH_BYTES, withKernel } from './frame-memory';
import { KERNEL_RUNS, type Kernel } from './kernel';

/** Samples a plane in the kernel's memory, into rows of floats at the address `out`. */
export function samplePlane(
  kernel: Kernel,
  { data, offset, stepX, stepY, width, height, gain = 1, lift = 0 }: Plane,
  { first, along, across }: Lattice,
  columns: number,
  rows: number,
  out: number,
): void {
  // The kernel reads a plane as it is stored, so the lattice is turned and mirrored instead.
  const isTurned = Math.abs(stepX) > Math.abs(stepY);
  const x = isTurned ? 1 : 0;
  const y = 1 - x;
  const columnStep = isTurned ? stepY : stepX;
  const rowStep = isTurned ? stepX : stepY;
  const storedWidth = isTurned ? height : width;
  const storedHeight = isTurned ? width : height;
  const originX = columnStep < 0 ? storedWidth - 1 : 0;
  const originY = rowStep < 0 ? storedHeight - 1 : 0;
  const signX = Math.sign(columnStep);
  const signY = Math.sign(rowStep);
  kernel.sampleBilinear(
    data.byteOffset + offset + originX * columnStep + originY * rowStep,
    Math.abs(columnStep),
    Math.abs(rowStep),
    storedWidth,
    storedHeight,
    gain,
    lift,
    originX + signX * first[x],
    originY + signY * first[y],
    signX * along[x],
    signY * along[y],
    signX * across[x],
    signY * across[y],
    columns,
    rows,
    out,
  );
}

/** Fills `out`, row by row, with a picture's brightness on a lattice. Bilinear; beyond the picture, its edge goes on. */
export function sampleLuma(given: Picture, lattice: Lattice, columns: number, rows: number, out: Float32Array): void {
  if (!KERNEL_RUNS || 4 * columns * rows > SCRATCH_BYTES) return sampleLattice(given.luma, lattice, columns, rows, out);
  const { kernel, scratch, floats, picture } = withKernel(given);
  samplePlane(kernel, picture.luma, lattice, columns, rows, scratch);
  out.set(floats.subarray(0, columns * rows));
}
