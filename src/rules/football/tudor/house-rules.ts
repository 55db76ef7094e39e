import type { HouseRule } from '../../core';
import { houseRule, onOrOff, SHARED_HOUSE_RULES } from '../shared/house-rules';

export const TUDOR_HOUSE_RULES: readonly HouseRule[] = [
  houseRule(
    'interception',
    'An interception',
    ['ends-possession', 'Ends the possession'],
    ['lose-play', 'Costs that play and the next'],
    ['return', 'Is returned'],
  ),
  onOrOff('angleAfterCatch', 'The receiver may be angled after a catch', true),
  houseRule('lineGap', 'Gaps between linemen', ['apart', 'Apart, up to a base width'], ['half-base', 'Half a base']),
  houseRule(
    'afterTouchdown',
    'After a touchdown and its try',
    ['restart', 'Back to the 25 with the plays left'],
    ['end', 'The possession ends'],
  ),
  houseRule(
    'negativeYards',
    'If neither team scores or gains',
    ['tie', 'A tie'],
    ['higher-wins', 'The smaller loss wins'],
  ),
  houseRule('equalPoints', 'If both score the same', ['tie', 'A tie'], ['yards', 'More yards wins']),
  onOrOff('kickedTry', 'A try may be kicked for 1 point', false),
  ...SHARED_HOUSE_RULES,
];
