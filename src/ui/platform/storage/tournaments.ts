import type { Tournament } from '../../../engine/tournament/tournament';
import { read, write } from './database';

export const listTournaments = (): Promise<Tournament[]> => read((database) => database.getAll('tournaments'));

export const loadTournament = (id: string): Promise<Tournament | undefined> =>
  read((database) => database.get('tournaments', id));

export const addTournament = (tournament: Tournament): Promise<void> =>
  write(async (writing) => void (await writing.objectStore('tournaments').add(tournament)));

export const deleteTournament = (id: string): Promise<void> =>
  write((writing) => writing.objectStore('tournaments').delete(id));

/** Changes the stored tournament rather than a copy on screen, which a game in another tab may have outdated. */
export const changeTournament = (id: string, change: (tournament: Tournament) => Tournament): Promise<void> =>
  write(async (writing) => {
    const tournament = await writing.objectStore('tournaments').get(id);
    if (!tournament) throw new Error('This tournament has been deleted.');
    await writing.objectStore('tournaments').put(change(tournament));
  });
