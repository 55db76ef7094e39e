import type { HouseRule, OptionValue } from '../../core';

/** The first of `values` is the default. */
export const houseRule = (id: string, label: string, ...values: [OptionValue, string][]): HouseRule => ({
  id,
  label,
  values: values.map(([value, words]) => ({ value, label: words })),
});

export const onOrOff = (id: string, label: string, byDefault: boolean): HouseRule =>
  houseRule(id, label, [byDefault, byDefault ? 'Yes' : 'No'], [!byDefault, byDefault ? 'No' : 'Yes']);

export const SHARED_HOUSE_RULES: readonly HouseRule[] = [
  houseRule(
    'tackle',
    'What makes a tackle',
    ['any-touch', 'Any touch'],
    ['front-only', "Only the defender's front"],
    ['front-first-5', "Only the defender's front, for the first 5 yards"],
  ),
  {
    ...houseRule('placementMm', 'Allowance in placing players', [2, '2 mm']),
    range: { least: 0, most: 10, step: 0.5 },
  },
  { ...houseRule('placementDegrees', 'Allowance in facing forward', [10, '10°']), range: { least: 0, most: 45 } },
];
