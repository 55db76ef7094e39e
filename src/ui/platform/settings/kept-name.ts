import * as z from 'zod/mini';
import { stageSchema } from '../../../engine/relay/telecast';
import type { Landmark } from '../../../vision/calibration/landmark';
import type { SeenStretch } from '../../../vision/calibration/same-stretch';
import { localItem } from './local-item';
import { readView, storedViewSchema, writeView } from './stored-view';

const VERSION = 1;

const schema = z.object({
  version: z.literal(VERSION),
  cameraName: z.string(),
  landmark: z.object({
    yard: z.int().check(z.gte(0), z.lte(100)),
    pixel: z.readonly(z.tuple([z.number(), z.number()])),
  }),
  board: stageSchema.shape.board,
  camera: stageSchema.shape.camera,
  view: storedViewSchema,
});

/** A named yard line, and the view in which it has that name. */
export type KeptName = SeenStretch & { readonly cameraName: string; readonly landmark: Landmark };

const item = localItem('linejudge.named-line', VERSION, schema);

/** A name that cannot be read is as good as none: it is asked for again. */
export function loadName(): KeptName | undefined {
  const { value } = item.load();
  return value && { ...value, view: readView(value.view) };
}

export const forgetName = (): void => void item.save(undefined);

export function keepName({ cameraName, landmark, board, camera, view }: KeptName): void {
  item.save({
    version: VERSION,
    cameraName,
    landmark,
    board,
    camera: { ...camera, boardToLens: [...camera.boardToLens], warp: undefined },
    view: writeView(view),
  });
}
