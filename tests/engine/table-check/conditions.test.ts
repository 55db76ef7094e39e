import { expect, it } from 'vitest';
import { whyStale } from '../../../src/engine/table-check/conditions';
import { BASE, BOARD, CONDITIONS } from './support';

it.each([
  [{ cameraName: 'Laptop camera' }, /another camera \(Overhead camera\)/],
  [{ width: 1280, height: 720 }, /made at 1920 × 1080, and the picture is now 1280 × 720/],
  [{ measurements: {} }, /measurements have changed/],
  [{ measurements: { board: BOARD, base: BASE } }, /measurements have changed/],
  [{ measurements: { board: BOARD, cameraHeightMm: 900 } }, /measurements have changed/],
  [{ measurements: { board: { ...BOARD, fieldWidthMm: 405 } } }, /measurements have changed/],
  [{ fieldSidesPx: [1250, 660, 1250, 660] }, /height, zoom or angle/],
  [{ fieldSidesPx: [1600, 1000, 1600, 700] }, /height, zoom or angle/],
])('goes stale with %j', (change, reason) => {
  expect(whyStale(CONDITIONS, { ...CONDITIONS, ...change })).toMatch(reason);
});

it.each([
  { fieldSidesPx: undefined },
  { fieldSidesPx: [1660, 880, 1650, 870] },
  { measurements: { board: { ...BOARD, fieldLengthMm: 759.99 }, base: undefined } },
])('holds with %j', (change) => {
  expect(whyStale(CONDITIONS, { ...CONDITIONS, ...change })).toBeUndefined();
});
