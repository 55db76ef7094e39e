import type { SavedTeam } from '../../../engine/formats/team-item';
import { nameKey } from '../../../engine/text/text';
import { read, write, type Writing } from './database';

export const listTeams = (): Promise<SavedTeam[]> => read((database) => database.getAll('teams'));

export const findTeam = (name: string): Promise<SavedTeam | undefined> =>
  read((database) => database.get('teams', nameKey(name)));

export const saveTeam = (team: SavedTeam): Promise<void> =>
  write(async (writing) => void (await writing.objectStore('teams').put(team, nameKey(team.name))));

export const forgetTeam = (name: string): Promise<void> =>
  write((writing) => writing.objectStore('teams').delete(nameKey(name)));

/** Adds a team from a backup, and returns whether it is new. A color or number that this device has stays. */
export async function importTeam(writing: Writing, team: SavedTeam): Promise<boolean> {
  const held = await writing.objectStore('teams').get(nameKey(team.name));
  const numbers = team.numbers && { numbers: { ...team.numbers, ...held?.numbers } };
  await writing.objectStore('teams').put({ ...team, ...held, ...numbers }, nameKey(team.name));
  return !held;
}
