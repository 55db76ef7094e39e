import type { LeagueRules } from '../../../engine/league/league-rules';
import { nameKey } from '../../../engine/text/text';
import { read, write } from './database';

export const listLeagueRules = (): Promise<LeagueRules[]> => read((database) => database.getAll('leagueRules'));

export const saveLeagueRules = (rules: LeagueRules): Promise<void> =>
  write(async (writing) => void (await writing.objectStore('leagueRules').put(rules, nameKey(rules.name))));
