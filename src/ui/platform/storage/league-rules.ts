import { isSameRules, MOST_RULES_NAME_LETTERS, type LeagueRules } from '../../../engine/league/league-rules';
import { nameKey } from '../../../engine/text/text';
import { read, write, type Writing } from './database';

export const listLeagueRules = (): Promise<LeagueRules[]> => read((database) => database.getAll('leagueRules'));

export const forgetLeagueRules = (name: string): Promise<void> =>
  write((writing) => writing.objectStore('leagueRules').delete(nameKey(name)));

export type AddedRules = { readonly name: string; readonly isNew: boolean; readonly renamedFrom?: string };

/** Never replaces anything: other rules that have the name already keep it, and these get a number. */
export async function addLeagueRules(writing: Writing, rules: LeagueRules): Promise<AddedRules> {
  const store = writing.objectStore('leagueRules');
  for (let copy = 1; ; copy++) {
    const number = copy > 1 ? ` (${copy})` : '';
    const name = rules.name.slice(0, MOST_RULES_NAME_LETTERS - number.length) + number;
    const held = await store.get(nameKey(name));
    if (held && !isSameRules(held, rules)) continue;
    if (!held) await store.put({ ...rules, name }, nameKey(name));
    return { name: held?.name ?? name, isNew: !held, ...(copy > 1 && { renamedFrom: rules.name }) };
  }
}

async function putUnderOwnName(writing: Writing, rules: LeagueRules): Promise<void> {
  const store = writing.objectStore('leagueRules');
  const key = nameKey(rules.name);
  if (!key) throw new Error('The rules need a name.');
  if (await store.get(key)) throw new Error(`Other rules are called “${rules.name}” already.`);
  await store.put(rules, key);
}

export const createLeagueRules = (rules: LeagueRules): Promise<void> =>
  write((writing) => putUnderOwnName(writing, rules));

/** Changes the rules as they are stored now, so that what another tab has changed is kept. */
export const changeLeagueRules = (name: string, change: (rules: LeagueRules) => LeagueRules): Promise<void> =>
  write(async (writing) => {
    const store = writing.objectStore('leagueRules');
    const held = await store.get(nameKey(name));
    if (!held) throw new Error('These rules were renamed or deleted in another tab.');
    await store.delete(nameKey(name));
    await putUnderOwnName(writing, change(held));
  });
