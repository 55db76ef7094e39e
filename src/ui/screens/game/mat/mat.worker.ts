import { expose } from 'comlink';
import type { GridShape } from '../../../../geometry';
import { findMat, matAgain } from '../../../../vision/grid/find-mat';
import type { Mat, Taps } from '../../../../vision/grid/mat';
import type { NoGrid } from '../../../../vision/grid/no-grid';
import { findMiniatures, type Miniature } from '../../../../vision/grid/survey';
import { matFromTaps } from '../../../../vision/grid/tapped-mat';
import { loadOpenCv } from '../../../../vision/image/opencv';
import { pictureOfBitmap } from '../../../platform/video/photo-file';

/** Look for a mat that is known, or else for a grid of a shape, through taps if there are any. */
export type MatSearch = { readonly mat: Mat } | { readonly shape: GridShape; readonly taps?: Taps };
export type MatSurvey = { readonly mat: Mat; readonly miniatures: readonly Miniature[] };

async function survey(bitmap: ImageBitmap, search: MatSearch): Promise<MatSurvey | NoGrid> {
  const picture = pictureOfBitmap(bitmap);
  bitmap.close();
  const cv = await loadOpenCv();
  const find = (): Mat | NoGrid => {
    if ('mat' in search) return matAgain(cv, picture, search.mat) ?? { cause: 'no-pattern' };
    return search.taps ? matFromTaps(cv, picture, search.shape, search.taps) : findMat(cv, picture, search.shape);
  };
  const mat = find();
  return 'cause' in mat ? mat : { mat, miniatures: findMiniatures(cv, picture, mat) };
}

export type Survey = typeof survey;

expose(survey);
