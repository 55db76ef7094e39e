import { faultInOptions, withDefaults } from '../../rules/core';
import { loadRulebook } from '../../rules/rulebooks';
import { LEAGUE_RULES_FORMAT, LEAGUE_RULES_VERSION, leagueRulesSchema, type LeagueRules } from '../league/league-rules';
import { checked } from '../text/fields';
import { versionUpTo } from '../text/schemas';

const fileSchema = leagueRulesSchema.extend({ version: versionUpTo(LEAGUE_RULES_VERSION) });

/** League rules as a file or a backup holds them. */
export const leagueRulesItemOf = (rules: LeagueRules): object => ({
  format: LEAGUE_RULES_FORMAT,
  version: LEAGUE_RULES_VERSION,
  ...rules,
});

/** The same rules with every house rule written down. It rejects with the reason if no game could be played by them. */
export async function inFull({ name, rulebook, options }: LeagueRules): Promise<LeagueRules> {
  const { houseRules } = await loadRulebook(rulebook);
  const fault = faultInOptions(houseRules, options);
  if (fault) throw new Error(`${fault}.`);
  return { name, rulebook, options: withDefaults(houseRules, options) };
}

export const readLeagueRulesItem = (item: unknown): Promise<LeagueRules> =>
  inFull(checked(fileSchema, item, 'the league rules'));
