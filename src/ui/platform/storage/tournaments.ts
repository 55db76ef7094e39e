import { reasonIn, titleIn, type Damage } from '../../../engine/formats/damage';
import { readTournament, type Tournament } from '../../../engine/tournament/tournament';
import { read, write } from './database';

export type DamagedTournament = Damage & { readonly id: string };

function damageTo(stored: Tournament): DamagedTournament | undefined {
  try {
    readTournament(stored);
    return undefined;
  } catch (error) {
    return { id: stored.id, title: titleIn(stored) ?? 'A tournament', reason: reasonIn(error) };
  }
}

export const isSound = (stored: Tournament): boolean => !damageTo(stored);

function sound(stored: Tournament): Tournament {
  const damage = damageTo(stored);
  if (damage) throw new Error(`${damage.title} is damaged. ${damage.reason} Import a backup of it to put it right.`);
  return stored;
}

/** Damaged ones too. */
export const storedTournaments = (): Promise<Tournament[]> => read((database) => database.getAll('tournaments'));

export const listTournaments = async (): Promise<Tournament[]> => (await storedTournaments()).filter(isSound);

export const listDamagedTournaments = async (): Promise<DamagedTournament[]> =>
  (await storedTournaments()).flatMap((stored) => damageTo(stored) ?? []);

export async function loadTournament(id: string): Promise<Tournament | undefined> {
  const stored = await read((database) => database.get('tournaments', id));
  return stored && sound(stored);
}

export const addTournament = (tournament: Tournament): Promise<void> =>
  write(async (writing) => void (await writing.objectStore('tournaments').add(tournament)));

export const deleteTournament = (id: string): Promise<void> =>
  write((writing) => writing.objectStore('tournaments').delete(id));

/** Changes the stored tournament rather than a copy on screen, which another tab may have outdated. */
export const changeTournament = (id: string, change: (tournament: Tournament) => Tournament): Promise<void> =>
  write(async (writing) => {
    const stored = await writing.objectStore('tournaments').get(id);
    if (!stored) throw new Error('This tournament has been deleted.');
    await writing.objectStore('tournaments').put(change(sound(stored)));
  });
