import { z } from 'zod';
import { label } from '../text/schemas';

export const LEAGUE_RULES_FORMAT = 'linejudge-league-rules';
export const LEAGUE_RULES_VERSION = 1;
export const MOST_RULES_NAME_LETTERS = 60;

export const leagueRulesSchema = z.object({
  name: z.string().trim().min(1).max(MOST_RULES_NAME_LETTERS),
  rulebook: label.min(1),
  options: z.record(label, z.union([label, z.number(), z.boolean()])),
});

/** A named set of house rules on top of a rulebook. Every rule is written down, so no new default can change it. */
export type LeagueRules = z.infer<typeof leagueRulesSchema>;

/** Whether games are played the same way under both, whatever they are called. */
export const isSameRules = (a: LeagueRules, b: LeagueRules): boolean =>
  a.rulebook === b.rulebook &&
  Object.keys({ ...a.options, ...b.options }).every((id) => a.options[id] === b.options[id]);
