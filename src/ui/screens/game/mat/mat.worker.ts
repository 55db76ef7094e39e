import { expose } from 'comlink';
import type { GridShape, Pixel } from '../../../../geometry';
import { findMat, matAgain, matFromTaps } from '../../../../vision/grid/find-mat';
import type { Mat } from '../../../../vision/grid/mat';
import { findMiniatures, type Miniature } from '../../../../vision/grid/survey';
import { loadOpenCv } from '../../../../vision/image/opencv';
import { pictureOfBitmap } from '../../../platform/video/photo-file';

/** Look for a mat that is known, or else for a grid of a shape, through taps if there are any. */
export type MatSearch = { readonly mat: Mat } | { readonly shape: GridShape; readonly taps?: readonly Pixel[] };
export type MatSurvey = { readonly mat: Mat; readonly miniatures: readonly Miniature[] };

async function survey(bitmap: ImageBitmap, search: MatSearch): Promise<MatSurvey | undefined> {
  const picture = pictureOfBitmap(bitmap);
  bitmap.close();
  const cv = await loadOpenCv();
  const find = (): Mat | undefined => {
    if ('mat' in search) return matAgain(cv, picture, search.mat);
    return search.taps ? matFromTaps(cv, picture, search.shape, search.taps) : findMat(cv, picture, search.shape);
  };
  const mat = find();
  return mat && { mat, miniatures: findMiniatures(cv, picture, mat) };
}

export type Survey = typeof survey;

expose(survey);
