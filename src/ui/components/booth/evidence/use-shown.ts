import type { PlayRecord } from '../../../../engine/record/types';
import { sceneAt, type SceneAt } from '../../../../engine/review/scene-at';
import { useStore } from '../../../platform/state';
import type { Reel } from '../transport/reel';

export type Shown = { readonly time: number; readonly scene: SceneAt; readonly picture?: CanvasImageSource };

/** The frame on show, with what the record holds of it. */
export function useShown(reel: Reel, record: PlayRecord): Shown {
  const { index, picture } = useStore(reel.state);
  const time = reel.times[index];
  const scene = sceneAt(record, time);
  return { time, scene, picture: picture !== 'none' && scene.field.camera ? reel.canvas : undefined };
}
