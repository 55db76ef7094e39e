import { counted, type HouseRule } from '../../core';
import {
  countRules,
  formationRule,
  houseRule,
  inGroup,
  oneOfNumbers,
  onOrOff,
  SHARED_HOUSE_RULES,
} from '../shared/house-rules';

export const TUDOR_HOUSE_RULES: readonly HouseRule[] = [
  ...inGroup(
    'Length of the game',
    oneOfNumbers('possessionPlays', 'Plays in a possession', 4, [2, 3, 5, 6, 8, 10], (plays) => counted(plays, 'play')),
    oneOfNumbers('possessionMinutes', 'Time for a possession', 20, [5, 10, 15, 25, 30], (time) => `${time} minutes`),
    houseRule(
      'afterTouchdown',
      'After a touchdown and its try',
      ['restart', 'Back to the 25 with the plays left'],
      ['end', 'The possession ends'],
    ),
  ),
  ...countRules({ offense: 60, defense: 10, pivot: 0, pass: 0 }),
  formationRule('lets the other team have the play run again'),
  ...SHARED_HOUSE_RULES,
  ...inGroup(
    'Lining up',
    houseRule('lineGap', 'Gaps between linemen', ['apart', 'Apart, up to a base width'], ['half-base', 'Half a base']),
  ),
  ...inGroup(
    'Passing',
    houseRule(
      'interception',
      'An interception',
      ['ends-possession', 'Ends the possession'],
      ['lose-play', 'Costs that play and the next'],
      ['return', 'Is returned'],
    ),
    onOrOff('angleAfterCatch', 'The receiver may be angled after a catch', true),
  ),
  ...inGroup('Kicking', onOrOff('kickedTry', 'A try may be kicked for 1 point', false)),
  ...inGroup(
    'Ties',
    houseRule(
      'negativeYards',
      'If neither team scores or gains',
      ['tie', 'A tie'],
      ['higher-wins', 'The smaller loss wins'],
    ),
    houseRule('equalPoints', 'If both score the same', ['tie', 'A tie'], ['yards', 'More yards wins']),
  ),
];
