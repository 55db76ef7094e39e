import { expect, it } from 'vitest';
import { calibrate, type FieldFit } from '../../../src/vision/calibration/calibrate';
import { gradeSetup } from '../../../src/vision/calibration/grade';
import { loadOpenCv } from '../../../src/vision/image/opencv';
import { renderedTable } from '../../support/pictures';

it('takes the smallest gap from a check of the table, over the referee’s own estimate', async () => {
  const field = calibrate(await loadOpenCv(), (await renderedTable(10)).picture) as FieldFit;
  const gapZero = { zeroMm: 0.4, sigmaMm: 0.28, scatterMm: 0.6 };
  expect(gradeSetup(field, { sigmaMm: 0.2 })).toMatchObject({ resolvableGapMm: 0.6, isChecked: false });
  expect(gradeSetup(field, { sigmaMm: 0.2, gapZero })).toMatchObject({ resolvableGapMm: 1.4, isChecked: true });
});
