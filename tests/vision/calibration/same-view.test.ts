import { expect, it } from 'vitest';
import { fieldCorners } from '../../../src/vision/calibration/field-corners';
import { isSameView } from '../../../src/vision/calibration/same-view';
import type { Picture } from '../../../src/vision/image/picture';
import { reduced } from '../../../src/vision/image/sampling';
import { PAINTED_BOARD, paintedField, paintedPixel, relit } from '../../support/painted-field';

const FACTOR = 6;
const board = paintedField();
const corners = fieldCorners(PAINTED_BOARD).map((corner) => paintedPixel(corner).map((px) => px / FACTOR));
const isStill = (now: Picture) => isSameView(reduced(board.luma, FACTOR), reduced(now.luma, FACTOR), corners);

it('knows a view in other light, and with an arm over one corner', () => {
  expect(isStill(relit(board, (luma, [x]) => luma * (0.5 + x / 3000)))).toBe(true);
  expect(isStill(relit(board, (luma, [x, y]) => (x < 250 && y > 300 ? 150 : luma)))).toBe(true);
});

it.each([2, 5, 10])('tells a camera that has slipped %i yards', (shiftYards) => {
  expect(isStill(paintedField({ shiftYards }))).toBe(false);
});

it('does not take a covered lens for the same view', () => {
  expect(isStill(relit(board, () => 16))).toBe(false);
});
