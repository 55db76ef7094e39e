import { expose } from 'comlink';
import { calibrate, type CalibrationHints } from '../../../vision/calibration/calibrate';
import type { LinesInView } from '../../../vision/calibration/landmark';
import type { NoField } from '../../../vision/calibration/refusal';
import { loadOpenCv } from '../../../vision/image/opencv';
import type { Picture } from '../../../vision/image/picture';
import { sideViewOf, type SideView } from '../../components/graphics/side-camera';

export type Search = { readonly picture: Picture } & Pick<CalibrationHints, 'cornersPx' | 'landmark'>;
export type FieldFound = { readonly view?: SideView; readonly inView?: LinesInView } & Partial<
  Pick<NoField, 'cause' | 'message'>
>;

async function find({ picture, ...hints }: Search): Promise<FieldFound> {
  const found = calibrate(await loadOpenCv(), picture, hints);
  return found.status === 'ready' ? { view: sideViewOf(found), inView: found.inView } : found;
}

export type FindField = typeof find;

expose(find);
