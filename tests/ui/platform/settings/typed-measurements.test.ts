import { expect, it } from 'vitest';
import { TYPICAL_FIELD } from '../../../../src/ui/components/board/scene';
import { convertTyped, readLength, readTyped, toTyped } from '../../../../src/ui/platform/settings/typed-measurements';

it.each([
  ['30', 'in', 762],
  [' 29 7/8" ', 'in', 758.825],
  ['1-1/4 in', 'in', 31.75],
  ['3/4', 'in', 19.05],
  ['.5', 'in', 12.7],
  ['28,5 mm', 'mm', 28.5],
] as const)('reads %s in %s', (text, unit, mm) => expect(readLength(text, unit)).toBeCloseTo(mm));

it.each(['thirty', '-3', '1e3', '30 mm', '1.2.3'])('does not guess at %s inches', (text) => {
  expect(readLength(text, 'in')).toBeNaN();
});

it('leaves to the picture whatever is blank', () => {
  expect(readTyped({ cameraHeightMm: '40', lengthMm: ' ' }, 'in', TYPICAL_FIELD)).toEqual({ cameraHeightMm: 1016 });
});

it('fills the finer sizes in proportion to what was seen', () => {
  const { board } = readTyped({ fieldLengthMm: '1520', fieldWidthMm: '800' }, 'mm', TYPICAL_FIELD);
  expect(board).toEqual({ fieldLengthMm: 1520, fieldWidthMm: 800, endZoneMm: 152, lineWidthMm: 4 });
});

it.each([
  [{ fieldLengthMm: '30' }, 'Between the sidelines is needed too'],
  [{ lengthMm: '30', widthMm: '20' }, 'Base length should be a number from 0.197 to 3.937 inches, not "30"'],
  [{ lengthMm: '1', widthMm: '3/4', frontRadiusMm: '1/2' }, 'at most half the width'],
  [{ cameraHeightMm: '1/0' }, 'Lens to board should be'],
])('names what is wrong with %o', (typed, message) => {
  expect(() => readTyped(typed, 'in', TYPICAL_FIELD)).toThrow(message);
});

it('keeps sizes through a change of unit', () => {
  const typed = convertTyped(convertTyped(toTyped(TYPICAL_FIELD, 'mm'), 'mm', 'in'), 'in', 'mm');
  expect(readTyped(typed, 'mm', TYPICAL_FIELD)).toEqual(TYPICAL_FIELD);
});
