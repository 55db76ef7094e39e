import * as z from 'zod/mini';
import type { Pixel } from '../../../geometry';
import type { Plane } from '../../../vision/image/picture';
import { localItem } from './local-item';

const VERSION = 1;

const side = z.int().check(z.gte(1), z.lte(1000));
/** A followed corner may have drifted a little out of the picture. */
const fraction = z.number().check(z.gte(-1), z.lte(2));

const schema = z.object({
  version: z.literal(VERSION),
  /** Its name, because browsers change a camera's id from time to time. */
  cameraName: z.string(),
  corners: z.array(z.tuple([fraction, fraction])).check(z.length(4)),
  view: z
    .object({ width: side, height: side, luma: z.base64() })
    .check(z.refine(({ width, height, luma }) => luma.length === 4 * Math.ceil((width * height) / 3))),
});

/** Hand-placed corners that the referee took, as fractions of the picture, and a thumbnail of what the camera saw. */
export type KeptCorners = { readonly cameraName: string; readonly corners: readonly Pixel[]; readonly view: Plane };

/** Apart from the set-up, whose own `corners` are only where the rings were last dragged to. */
const item = localItem('linejudge.corners', VERSION, schema);

/** Holds for this visit where storage is full or switched off. */
let unstored: KeptCorners | undefined;

/** Corners that cannot be read are as good as none: the field is then searched for. */
export function loadCorners(): KeptCorners | undefined {
  const { value } = item.load();
  if (unstored || !value) return unstored;
  const { width, height, luma } = value.view;
  const data = Uint8Array.from(atob(luma), (letter) => letter.charCodeAt(0));
  const view = { data, offset: 0, stepX: 1, stepY: width, width, height };
  return { cameraName: value.cameraName, corners: value.corners, view };
}

export function forgetCorners(): void {
  unstored = undefined;
  item.save(undefined);
}

/** The view must be a packed plane. */
export function keepCorners(kept: KeptCorners): void {
  const { data, width, height } = kept.view;
  forgetCorners();
  const isStored = item.save({
    version: VERSION,
    cameraName: kept.cameraName,
    corners: kept.corners.map(([x, y]) => [x, y]),
    view: { width, height, luma: btoa(Array.from(data, (luma) => String.fromCharCode(luma)).join('')) },
  });
  if (!isStored) unstored = kept;
}
