import type { HouseRule, RuleText } from '../../core';
import { counts } from '../shared';

export const HOUSE_RULES: readonly HouseRule[] = [
  { id: 'periodRounds', label: 'Rounds in a period', values: counts(10), range: { least: 1, most: 100 } },
  { id: 'greaseColumns', label: 'Columns of grease', values: counts(2), range: { least: 0, most: 24, step: 2 } },
  {
    id: 'walking',
    label: 'Walking on the opponents’ side',
    values: [
      { value: 'on-foot', label: 'On foot, at any pace' },
      { value: 'single-move', label: 'One move a round' },
    ],
  },
  { id: 'substitutes', label: 'Substitutes a team', values: counts(2, 1, 0) },
  {
    id: 'draws',
    label: 'A level game',
    values: [
      { value: 'stand', label: 'Is a draw, except in a playoff' },
      { value: 'shoot-out', label: 'Goes to a shoot-out' },
    ],
  },
];

export const RULES: Readonly<Record<string, RuleText>> = {
  'A-goal': {
    title: 'Goals',
    text: 'The Runner scores by carrying or throwing the ball into the opponents’ goal. Put there by anyone else, it is the Goalkeeper’s ball. More goals wins.',
    who: ['camera', 'tap'],
  },
  'A-time': {
    title: 'Periods and the toss',
    text: 'Two periods of ten rounds, five minutes apart. The winner of the toss picks a goal and the loser starts; both swap for the second period.',
    who: ['clock', 'coin'],
  },
  'A-start': {
    title: 'Starts',
    text: 'At the start of a period and after a goal, each team stands in its own half. The starting or conceding team’s Runner has the ball.',
    who: ['camera'],
  },
  'A-arena': {
    title: 'The arena',
    text: 'Walls keep players and ball inside. The middle is greased, and magic is dead in the goals and their areas. Only the attacking Runner, with the ball, may enter a goal.',
    who: ['camera'],
  },
  'A-move': {
    title: 'Movement',
    text: 'Diagonals count 5 and 10 ft in turn. Players stay on foot on the opponents’ side, never burrow, and may not fly to waste time.',
    who: ['tap'],
  },
  'A-team': {
    title: 'Teams',
    text: 'A Goalkeeper, a Runner, two Strikers and up to two substitutes, none above large; one is Captain. Substitutes come on at stoppages, and whoever goes off stays off.',
    who: ['off-board'],
  },
  'A-roles': {
    title: 'Roles',
    text: 'The Goalkeeper handles the ball only in its own area, and may be attacked only while an opponent holds the ball there. Strikers hold and throw, but neither carry nor score.',
    who: ['camera', 'tap'],
  },
  'A-referee': {
    title: 'The referee',
    text: 'The referee stops and restarts play, may play advantage, adds lost time, allows substitutions, and shows cards at once or at the next break.',
    who: ['tap'],
  },
  'A-restart': {
    title: 'Restarts',
    text: 'The fouled team’s Runner restarts at the foul, with opponents 10 ft away. A foul in the fouled team’s area is its Goalkeeper’s ball; one in the offenders’ area is a penalty throw.',
    who: ['camera', 'tap'],
  },
  'A-penalty': {
    title: 'Penalty throws',
    text: 'The Runner throws from two squares outside the area, with everyone behind but the Goalkeeper, who rolls twice. Unless it is a goal, play goes on.',
    who: ['camera', 'dice'],
  },
  'A-shootout': {
    title: 'Shoot-outs',
    text: 'Three throwers a team take penalty throws in turn at one goal, starting with the team that did not start the last period. If still level, it is taken again without magic.',
    who: ['dice'],
  },
  'A-magic': {
    title: 'Magic',
    text: 'Spells must be removable, and end with the period. None may do real harm, wall off a goal, touch or trick the referee, or summon what the caster cannot talk to.',
    who: ['tap'],
  },
  'A-cards': {
    title: 'Cards and bans',
    text: 'A red card, or a second yellow, sends a player off and bans it for a match. Yellows in two different matches also earn a ban.',
    who: ['tap'],
  },
  'A-throw': {
    title: 'Throws',
    text: 'A ranged touch attack on a player, or on a square at AC 5, less 2 for each 10 ft after the first, up to 50 ft. A miss lands on a neighboring square, never in a goal.',
    who: ['dice', 'camera'],
  },
  'A-catch': {
    title: 'Catches and interceptions',
    text: 'The target catches with an attack roll against 12. Over a goal area, anyone in reach may oppose the throw’s roll: a tie catches, and up to 4 short knocks it down. Gloves add 5.',
    who: ['dice'],
  },
};
