import { offering, type Rulebook } from '../../core';
import { sheetAnswers } from '../shared';
import { boxScore, diagram, scoreboard } from './display';
import { offersOf, start, TRAITS, USUAL_SHEET } from './flow';
import { HOUSE_RULES, RULES } from './rules';
import { figuresOf, type State } from './state';

export const rulebook: Rulebook<State> = {
  id: 'hex-football',
  houseRules: HOUSE_RULES,
  rules: RULES,
  start,
  ...offering(offersOf),
  scoreboard,
  diagram,
  boxScore,
  carryOver: (state, team, teamNext) => sheetAnswers(figuresOf(state, team), TRAITS, USUAL_SHEET, teamNext),
  isDownUnderWay: ({ stage }) => stage === 'live',
  series: ({ quarter, playsLeft, isTry }) => `${quarter} ${playsLeft} ${isTry}`,
  context: ({ stage, offense, play }) => `${stage} ${offense} ${play.team}`,
};
