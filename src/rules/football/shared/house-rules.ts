import { range } from '../../../geometry';
import { counted, type HouseRule, type OptionValue, type RuleGroup } from '../../core';

/** The first of `values` is the default. */
export const houseRule = (id: string, label: string, ...values: [OptionValue, string][]): HouseRule => ({
  id,
  label,
  values: values.map(([value, words]) => ({ value, label: words })),
});

export const onOrOff = (id: string, label: string, byDefault: boolean): HouseRule =>
  houseRule(id, label, [byDefault, byDefault ? 'Yes' : 'No'], [!byDefault, byDefault ? 'No' : 'Yes']);

export const oneOfNumbers = (
  id: string,
  label: string,
  byDefault: number,
  all: readonly number[],
  words: (value: number) => string,
): HouseRule =>
  houseRule(id, label, ...[...new Set([byDefault, ...all])].map((value): [number, string] => [value, words(value)]));

export const inGroup = (group: RuleGroup, ...rules: HouseRule[]): HouseRule[] =>
  rules.map((rule) => ({ ...rule, group }));

const noneOr = (noun: string) => (count: number) => (count === 0 ? 'None' : counted(count, noun));

/** A count of nothing is not shown. */
const count = (id: string, label: string, seconds: number): HouseRule =>
  oneOfNumbers(id, label, seconds, [0, 5, 10, 15, 20, 25, 30, 40, 45, 60, 70, 90, 120], (value) =>
    value === 0 ? 'No clock' : `${value} seconds`,
  );

const unlimitedOr = (id: string, label: string, most: number, noun: string): HouseRule =>
  houseRule(
    id,
    label,
    ['any', 'No limit'],
    ...range(0, most).map((value): [number, string] => [value, noneOr(noun)(value)]),
  );

/** The counts in seconds, with a book's own as the defaults. */
export const countRules = (book: Readonly<Record<'offense' | 'defense' | 'pivot' | 'pass', number>>): HouseRule[] =>
  inGroup(
    'Clocks',
    count('offenseSeconds', 'Time to set the offense', book.offense),
    count('defenseSeconds', 'Time to set the defense', book.defense),
    count('pivotSeconds', 'Time to pivot when the board stops', book.pivot),
    count('passSeconds', 'Time to pass', book.pass),
  );

/** `enforced` says what the book makes of a foul. */
export const formationRule = (enforced: string): HouseRule => ({
  ...houseRule('formation', 'Formation checks', ['advise', 'Advise'], ['off', 'Off'], ['enforce', 'Enforce']),
  group: 'Lining up',
  detail: `Advise shows what to move, and costs nothing. Enforce ${enforced}.`,
});

export const SHARED_HOUSE_RULES: readonly HouseRule[] = [
  ...inGroup(
    'Tackles',
    houseRule(
      'tackle',
      'What makes a tackle',
      ['any-touch', 'Any touch'],
      ['front-only', "Only the defender's front"],
      ['front-first-5', "Only the defender's front, for the first 5 yards"],
    ),
    {
      ...houseRule(
        'uncertainTackle',
        'An uncertain tackle',
        ['whistle', 'Is whistled as too close to call'],
        ['play-on', 'Is no tackle'],
      ),
      detail: 'If it is no tackle, the play goes on and the brush is marked for review.',
    },
  ),
  ...inGroup(
    'Stoppages and pivots',
    { ...unlimitedOr('stoppages', 'Stoppages in a run', 3, 'stoppage'), detail: 'One more ends the play where it is.' },
    houseRule(
      'stoppagePivots',
      'Who may pivot when a run is stopped',
      ['unchecked', 'Up to the coaches'],
      ['nobody', 'Nobody'],
      ['carrier', 'The carrier, and free defenders'],
      ['free', 'Every free player'],
    ),
    oneOfNumbers('snapPivots', 'Pivots once both teams are set', 2, range(0, 11), noneOr('pivot')),
  ),
  {
    ...houseRule('passing', 'Passes are made with', ['figure', 'A passing figure'], ['sticks', 'Passing sticks']),
    group: 'Passing',
    detail: 'With sticks, a target goes down near the receiver, and the first to reach it has the ball.',
  },
  ...inGroup(
    'Lining up',
    {
      ...unlimitedOr('stationary', 'Stationary players a side', 6, 'player'),
      detail: 'A call says so when more free players than this never moved.',
    },
    {
      ...houseRule('placementMm', 'Allowance in placing players', [2, '2 mm']),
      range: { least: 0, most: 10, step: 0.5, unit: ' mm' },
    },
    {
      ...houseRule('placementDegrees', 'Allowance in facing forward', [10, '10°']),
      range: { least: 0, most: 45, unit: '°' },
    },
  ),
];
