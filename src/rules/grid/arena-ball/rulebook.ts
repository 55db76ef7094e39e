import { offering, type Rulebook } from '../../core';
import { carryOver } from './cards';
import { boxScore, diagram, scoreboard } from './display';
import { offersOf, start } from './flow';
import { HOUSE_RULES, RULES } from './rules';
import type { State } from './state';

export const rulebook: Rulebook<State> = {
  id: 'arena-ball',
  houseRules: HOUSE_RULES,
  rules: RULES,
  start,
  ...offering(offersOf),
  scoreboard,
  diagram,
  boxScore,
  carryOver,
  isDownUnderWay: ({ pending }) => pending !== undefined,
  series: ({ round, shootOut }) => `${round} ${shootOut?.series} ${shootOut?.taken}`,
  context: ({ period, stage, ball }) => `${period} ${stage.at} ${ball.holder}`,
};
