import type { Pixel } from '../../geometry';
import type { Plane } from './picture';

/** The first sample's place, and the steps to the next column and the next row. It may be mirrored. */
export type Lattice = { readonly first: Pixel; readonly along: Pixel; readonly across: Pixel };

/** Bilinear; beyond the picture, its edge goes on. */
export function sampleAt(plane: Plane, column: number, row: number): number {
  const { data, offset, stepX, stepY, width, height, gain = 1, lift = 0 } = plane;
  const x = column > 0 ? (column < width - 1.001 ? column : width - 1.001) : 0;
  const y = row > 0 ? (row < height - 1.001 ? row : height - 1.001) : 0;
  const left = x | 0;
  const top = y | 0;
  const at = offset + left * stepX + top * stepY;
  const upper = data[at] + (data[at + stepX] - data[at]) * (x - left);
  const lower = data[at + stepY] + (data[at + stepY + stepX] - data[at + stepY]) * (x - left);
  return (upper + (lower - upper) * (y - top)) * gain + lift;
}

export function nearestAt(plane: Plane, column: number, row: number): number {
  const { data, offset, stepX, stepY, width, height, gain = 1, lift = 0 } = plane;
  const x = column > 0 ? (column < width - 1 ? (column + 0.5) | 0 : width - 1) : 0;
  const y = row > 0 ? (row < height - 1 ? (row + 0.5) | 0 : height - 1) : 0;
  return data[offset + x * stepX + y * stepY] * gain + lift;
}

/** A place in the full picture, in a color plane of half its size. */
export const inColorPlane = (position: number): number => position / 2 - 0.25;

export const inColorPlanes = ({ first, along, across }: Lattice): Lattice => ({
  first: [inColorPlane(first[0]), inColorPlane(first[1])],
  along: [along[0] / 2, along[1] / 2],
  across: [across[0] / 2, across[1] / 2],
});

/** Fills `out` row by row. The kernel does the same several times as fast, where it runs. */
export function sampleLattice(plane: Plane, lattice: Lattice, columns: number, rows: number, out: Float32Array): void {
  const { first, along, across } = lattice;
  for (let row = 0, to = 0; row < rows; row++) {
    const x = first[0] + across[0] * row;
    const y = first[1] + across[1] * row;
    for (let column = 0; column < columns; column++)
      out[to++] = sampleAt(plane, x + along[0] * column, y + along[1] * column);
  }
}

/** A packed copy of a plane, with each block of `factor` by `factor` samples averaged. */
export function reduced(plane: Plane, factor: number): Plane {
  const width = Math.floor(plane.width / factor);
  const height = Math.floor(plane.height / factor);
  const { gain = 1, lift = 0 } = plane;
  const data = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const corner = plane.offset + factor * (column * plane.stepX + row * plane.stepY);
      let total = 0;
      for (let down = 0; down < factor; down++) {
        for (let across = 0; across < factor; across++) {
          total += plane.data[corner + across * plane.stepX + down * plane.stepY];
        }
      }
      data[row * width + column] = (gain * total) / (factor * factor) + lift + 0.5;
    }
  }
  return { data, offset: 0, stepX: 1, stepY: width, width, height };
}
