import type { ReadModel } from '../network/model-file';
import { loadPoseReader, type PoseReader } from '../pose/pose-reader';
import { loadFinder, type Finder } from './finder';

export type Models = { readonly finder: Finder; readonly pose: PoseReader };

export const loadModels = async (readModel: ReadModel): Promise<Models> => ({
  finder: await loadFinder(readModel),
  pose: await loadPoseReader(readModel),
});
