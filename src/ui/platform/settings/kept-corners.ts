import * as z from 'zod/mini';
import type { Pixel } from '../../../geometry';
import type { Plane } from '../../../vision/image/picture';
import { localItem } from './local-item';
import { readView, storedViewSchema, writeView } from './stored-view';

const VERSION = 1;

/** A followed corner may have drifted a little out of the picture. */
const fraction = z.number().check(z.gte(-1), z.lte(2));

const schema = z.object({
  version: z.literal(VERSION),
  /** Its name, because browsers change a camera's id from time to time. */
  cameraName: z.string(),
  corners: z.array(z.tuple([fraction, fraction])).check(z.length(4)),
  view: storedViewSchema,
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
  return { cameraName: value.cameraName, corners: value.corners, view: readView(value.view) };
}

export function forgetCorners(): void {
  unstored = undefined;
  item.save(undefined);
}

export function keepCorners(kept: KeptCorners): void {
  forgetCorners();
  const isStored = item.save({
    version: VERSION,
    cameraName: kept.cameraName,
    corners: kept.corners.map(([x, y]) => [x, y]),
    view: writeView(kept.view),
  });
  if (!isStored) unstored = kept;
}
