import * as z from 'zod/mini';
import type { Plane } from '../../../vision/image/picture';

const side = z.int().check(z.gte(1), z.lte(1000));

/** A thumbnail of what a camera saw. */
export const storedViewSchema = z
  .object({ width: side, height: side, luma: z.base64() })
  .check(z.refine(({ width, height, luma }) => luma.length === 4 * Math.ceil((width * height) / 3)));

type StoredView = z.infer<typeof storedViewSchema>;

export function readView({ width, height, luma }: StoredView): Plane {
  const data = Uint8Array.from(atob(luma), (letter) => letter.charCodeAt(0));
  return { data, offset: 0, stepX: 1, stepY: width, width, height };
}

/** The view must be a packed plane. */
export const writeView = ({ data, width, height }: Plane): StoredView => ({
  width,
  height,
  luma: btoa(Array.from(data, (luma) => String.fromCharCode(luma)).join('')),
});
