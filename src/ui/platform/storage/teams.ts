import type { SavedTeam } from '../../../engine/formats/team-item';
import { nameKey } from '../../../engine/text/text';
import { read, write, type Writing } from './database';

export const listTeams = (): Promise<SavedTeam[]> => read((database) => database.getAll('teams'));

export const findTeam = (name: string): Promise<SavedTeam | undefined> =>
  read((database) => database.get('teams', nameKey(name)));

export const saveTeam = (team: SavedTeam): Promise<void> =>
  write(async (writing) => void (await writing.objectStore('teams').put(team, nameKey(team.name))));

/** Changes a team as it is stored now, which another tab may have edited. One that is not stored starts as `team`. */
export const updateTeam = (team: SavedTeam, change: (saved: SavedTeam) => SavedTeam): Promise<void> =>
  write(async (writing) => {
    const teams = writing.objectStore('teams');
    const changed = change((await teams.get(nameKey(team.name))) ?? team);
    if (nameKey(changed.name) !== nameKey(team.name)) {
      if (await teams.getKey(nameKey(changed.name))) throw new Error(`There is a team called ${changed.name} already.`);
      await teams.delete(nameKey(team.name));
    }
    await teams.put(changed, nameKey(changed.name));
  });

export const forgetTeam = (name: string): Promise<void> =>
  write((writing) => writing.objectStore('teams').delete(nameKey(name)));

/** Adds a team from a backup, and returns whether it is new. A color, number or roster that this device has stays. */
export async function importTeam(writing: Writing, team: SavedTeam): Promise<boolean> {
  const held = await writing.objectStore('teams').get(nameKey(team.name));
  const numbers = team.numbers && { numbers: { ...team.numbers, ...held?.numbers } };
  const roster = team.roster && !held?.roster?.players.length && { roster: team.roster };
  await writing.objectStore('teams').put({ ...team, ...held, ...numbers, ...roster }, nameKey(team.name));
  return !held;
}
