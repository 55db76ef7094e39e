import * as z from 'zod/mini';
import type { Orientation } from '../video/frame-picture';
import { localItem } from './local-item';

const schema = z.object({
  version: z.literal(1),
  camera: z.string(),
  rotation: z.literal([0, 90, 180, 270]),
  flip: z.boolean(),
});

const item = localItem('linejudge.orientation', 1, schema);

/** The way up that this camera's picture had when its lines were confirmed. */
export function heldOrientation(camera: string): Orientation | undefined {
  const { value } = item.load();
  return value?.camera === camera ? { rotation: value.rotation, flip: value.flip } : undefined;
}

export const holdOrientation = (camera: string, orientation: Orientation | undefined): void =>
  void item.save(orientation && { version: 1, camera, ...orientation });
