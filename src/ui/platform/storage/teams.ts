import { nameKey } from '../../../engine/text/text';
import { read, write, type SavedTeam } from './database';

export const listTeams = (): Promise<SavedTeam[]> => read((database) => database.getAll('teams'));

export const findTeam = (name: string): Promise<SavedTeam | undefined> =>
  read((database) => database.get('teams', nameKey(name)));

export const saveTeam = (team: SavedTeam): Promise<void> =>
  write(async (writing) => void (await writing.objectStore('teams').put(team, nameKey(team.name))));

export const forgetTeam = (name: string): Promise<void> =>
  write((writing) => writing.objectStore('teams').delete(nameKey(name)));
