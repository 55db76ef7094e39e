import type { HouseRule, RuleText } from '../../core';
import { counts } from '../shared';

export const HOUSE_RULES: readonly HouseRule[] = [
  { id: 'yardsPerHex', label: 'Yards to a hex', values: counts(1, 2, 5), range: { least: 1, most: 10 } },
  {
    id: 'catchOnEqual',
    label: 'A catch roll equal to DX',
    values: [
      { value: true, label: 'Catches' },
      { value: false, label: 'Misses' },
    ],
  },
  {
    id: 'coverHexes',
    label: 'Defenders who hinder a catch',
    values: [
      { value: 3, label: 'Within 3 hexes' },
      { value: 1, label: 'Adjacent only' },
    ],
  },
  {
    id: 'fieldHexes',
    label: 'Hexes from goal line to goal line',
    values: counts(20, 30, 40),
    range: { least: 10, most: 100 },
  },
  { id: 'widthHexes', label: 'Hexes across the field', values: counts(13, 9, 21), range: { least: 7, most: 31 } },
  { id: 'playersPerSide', label: 'Figures a side', values: counts(11, 7, 5), range: { least: 2, most: 11 } },
  { id: 'playsPerQuarter', label: 'Plays in a quarter', values: counts(6, 3, 10), range: { least: 1, most: 40 } },
];

export const RULES: Readonly<Record<string, RuleText>> = {
  'H-base': {
    title: 'Football fills the gaps',
    text: 'Four downs to gain ten yards, and the usual scores. The ball is spotted in the carrier’s hex. A figure in a hex across the line at the snap is offside.',
    who: ['camera', 'tap'],
  },
  'H-transfer': {
    title: 'Transfers',
    text: 'The ball goes from one figure to another: by handoff within one hex, and by lateral or pass beyond.',
    who: ['camera'],
  },
  'H-handoff': {
    title: 'Handoffs and fumbles',
    text: 'The two face each other and roll 3 dice against their mean adjusted DX, with a die more for each opponent next to either. The snap needs no facing and adds no dice. A miss, or over 16, is a fumble: a DX roll in its hex recovers it.',
    who: ['camera', 'dice'],
  },
  'H-lateral': {
    title: 'Laterals',
    text: 'Level or backward. The thrower rolls 3 dice against DX less the hexes between them, and the catcher against DX less any miss. A drop is a fumble.',
    who: ['camera', 'dice'],
  },
  'H-pass': {
    title: 'Passes',
    text: 'The target is secret, and the speed, at most ST hexes a turn, is announced. The ball flies after the figures move. On arrival the passer rolls adjusted DX or less, or it strays by the miss.',
    who: ['tap', 'dice'],
  },
  'H-catch': {
    title: 'Catches and interceptions',
    text: 'An attacker in or next to the landing hex rolls against DX, with a die more for each defender within a megahex. On a miss, the best defender next to it rolls 5 dice, less one for each defender there.',
    who: ['camera', 'dice'],
  },
  'H-contact': {
    title: 'Blocks and tackles',
    text: 'The players fight out a block or tackle and tap the winner. A winning tackler ends the play in that hex; any other winner may shove the loser one hex to the left or right.',
    who: ['dice', 'tap'],
  },
};
