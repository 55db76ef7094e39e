import type { HouseRule } from '../../core';
import { houseRule, onOrOff, SHARED_HOUSE_RULES } from '../shared/house-rules';

const QUARTERS = ['plays', 'minutes'].flatMap((unit) =>
  [15, 14, 13, 12, 11, 10, 9, 8].map((length): [string, string] => [`${length}-${unit}`, `${length} ${unit}`]),
);

export const TOEPRO_HOUSE_RULES: readonly HouseRule[] = [
  houseRule('quarter', 'Length of a quarter', ...QUARTERS),
  houseRule('overtime', 'Length of overtime, in plays or minutes', [10, '10'], [8, '8']),
  houseRule('kickoffTouchback', 'A touchback on a kickoff', [25, 'At the 25'], [20, 'At the 20']),
  houseRule(
    'deadBallSpot',
    'A run is spotted',
    ['furthest', 'At the furthest line gained'],
    ['at-event', 'Where it ends'],
  ),
  onOrOff('backHitFumble', 'A hit from behind is a fumble', true),
  houseRule('stackRoom', 'Room behind a teammate', ['base-length', 'A base length'], ['five-yards', '5 yards']),
  houseRule('handoffZone', 'The runner lines up', ['lane', "In the quarterback's lane"], ['deeper', 'Anywhere deeper']),
  onOrOff('passAfterReturn', 'A passer who reached the line may come back and throw', false),
  { ...houseRule('turnDegrees', 'A runner has turned around at', [120, '120°']), range: { least: 90, most: 180 } },
  ...SHARED_HOUSE_RULES,
  houseRule('offensiveZoneYards', 'Depth of the offensive zone', [15, '15 yards'], [20, '20 yards (beginners)']),
  onOrOff('noTimers', 'Beginners: no counts between plays', false),
  onOrOff('tiltedPasser', 'Beginners: the passer may be tilted', false),
  onOrOff('threeThrows', 'Beginners: best of three throws', false),
  onOrOff('bouncedCatches', 'Beginners: a bounced pass may be caught', false),
  onOrOff('threeKicks', 'Beginners: three tries at a field goal', false),
];
