import { preferences, type DistanceUnits } from '../../platform/settings/preferences';
import { TYPICAL_FIELD } from '../board/scene';
import { inchesText } from '../../../rules/football/shared/words';

export const DISTANCE_UNITS: readonly (readonly [DistanceUnits, string])[] = [
  ['inches', 'Inches'],
  ['bases', 'Base widths'],
  ['mm', 'Millimeters'],
];

const PARTS = ['', 'a quarter of', 'half', 'three quarters of'];
const FRACTIONS = ['', ' 1/4', ' 1/2', ' 3/4'];

/** To the nearest quarter, which is coarse enough for every make of base. */
function baseWidthsText(mm: number): string {
  const quarters = Math.round((4 * mm) / TYPICAL_FIELD.base.widthMm);
  if (quarters === 0) return 'a hair';
  if (quarters < 4) return `${PARTS[quarters]} a base width`;
  return quarters === 4 ? 'a base width' : `${Math.floor(quarters / 4)}${FRACTIONS[quarters % 4]} base widths`;
}

/** The judge words its advice in millimeters, which records and scripts keep. A coach reads it in his own units. */
export const inOwnUnits = (text: string, units = preferences.get().units): string =>
  units === 'mm'
    ? text
    : text.replace(/\b(\d+) mm\b/g, (_, mm: string) => (units === 'inches' ? inchesText : baseWidthsText)(Number(mm)));
