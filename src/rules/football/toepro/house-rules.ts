import type { HouseRule } from '../../core';
import {
  countRules,
  formationRule,
  houseRule,
  inGroup,
  oneOfNumbers,
  onOrOff,
  SHARED_HOUSE_RULES,
} from '../shared/house-rules';

const PERIOD_LENGTHS = ['plays', 'minutes'].flatMap((unit) =>
  [15, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 18, 20, 25, 30].map((length): [string, string] => [
    `${length}-${unit}`,
    `${length} ${unit}`,
  ]),
);

export const DEFENSE_SECONDS = 10;

export const TOEPRO_HOUSE_RULES: readonly HouseRule[] = [
  ...inGroup(
    'Length of the game',
    houseRule('periods', 'Quarters or halves', ['quarters', 'Four quarters'], ['halves', 'Two halves']),
    houseRule('quarter', 'Length of a quarter or half', ...PERIOD_LENGTHS),
    houseRule('overtime', 'Length of overtime, in plays or minutes', [10, '10'], [8, '8'], [4, '4'], [15, '15']),
  ),
  ...countRules({ offense: 40, defense: DEFENSE_SECONDS, pivot: 5, pass: 10 }),
  { ...formationRule('throws a 5-yard flag'), unstated: 'enforce' },
  ...SHARED_HOUSE_RULES,
  ...inGroup(
    'Lining up',
    houseRule('stackRoom', 'Room behind a teammate', ['base-length', 'A base length'], ['five-yards', '5 yards']),
    houseRule(
      'handoffZone',
      'The runner lines up',
      ['lane', "In the quarterback's lane"],
      ['deeper', 'Anywhere deeper'],
    ),
  ),
  ...inGroup(
    'Tackles',
    houseRule(
      'deadBallSpot',
      'A run is spotted',
      ['furthest', 'At the furthest line gained'],
      ['at-event', 'Where it ends'],
    ),
    onOrOff('backHitFumble', 'A hit from behind is a fumble', true),
    {
      ...houseRule('turnDegrees', 'A runner has turned around at', [120, '120°']),
      range: { least: 90, most: 180, unit: '°' },
    },
  ),
  ...inGroup(
    'Passing',
    onOrOff('passAfterReturn', 'A passer who reached the line may come back and throw', false),
    houseRule('offensiveZoneYards', 'Depth of the offensive zone', [15, '15 yards'], [20, '20 yards (beginners)']),
  ),
  ...inGroup(
    'Kicking',
    oneOfNumbers('kickoffYard', 'Kickoffs are from', 35, [20, 25, 30, 40, 45, 50], (yard) => `The ${yard}`),
    houseRule('kickoffTouchback', 'A touchback on a kickoff', [25, 'At the 25'], [20, 'At the 20']),
  ),
  ...inGroup(
    'Beginners',
    onOrOff('noTimers', 'No counts between plays', false),
    onOrOff('tiltedPasser', 'The passer may be tilted', false),
    onOrOff('threeThrows', 'Best of three throws', false),
    onOrOff('bouncedCatches', 'A bounced pass may be caught', false),
    onOrOff('threeKicks', 'Three tries at a field goal', false),
  ),
];
