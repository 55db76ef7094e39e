import { expose } from 'comlink';
import type { Pixel } from '../../../geometry';
import { calibrate } from '../../../vision/calibration/calibrate';
import { loadOpenCv } from '../../../vision/image/opencv';
import type { Picture } from '../../../vision/image/picture';
import type { SideView } from '../../components/graphics/side-camera';

export type Search = { readonly picture: Picture; readonly cornersPx?: readonly Pixel[] };
export type FieldFound = { readonly view: SideView } | { readonly problem: string };

async function find({ picture, cornersPx }: Search): Promise<FieldFound> {
  const found = calibrate(await loadOpenCv(), picture, { cornersPx });
  if (found.status !== 'ready') return { problem: found.message };
  const { width, height, k1, k2, axis } = found.camera;
  return { view: { width, height, k1, k2, axis, corners: found.goalLineCornersPx } };
}

export type FindField = typeof find;

expose(find);
