import type { Camera } from '../../geometry';
import type { ReadModel } from '../network/model-file';
import { loadPoseReader, type PoseReader } from '../pose/pose-reader';
import { isTripod } from '../pose/tripod';
import { loadFinder, type Finder } from './finder';

export type Models = { readonly finder: Finder; readonly pose: PoseReader };

const loadPair = async (readModel: ReadModel, prefix: string): Promise<Models> => ({
  finder: await loadFinder(readModel, `${prefix}finder`),
  pose: await loadPoseReader(readModel, `${prefix}pose`),
});

/** Each view is answered by the models that were trained for its camera's place. */
export async function loadModels(readModel: ReadModel): Promise<Models> {
  const pairs = [await loadPair(readModel, ''), await loadPair(readModel, 'tripod-')];
  const pairFor = (camera: Camera): Models => pairs[Number(isTripod(camera))];
  return {
    finder: {
      find: (view, tile, base) => pairFor(view.camera).finder.find(view, tile, base),
      dispose: () => pairs.forEach(({ finder }) => finder.dispose()),
    },
    pose: {
      read: (view, guesses) => pairFor(view.camera).pose.read(view, guesses),
      dispose: () => pairs.forEach(({ pose }) => pose.dispose()),
    },
  };
}
