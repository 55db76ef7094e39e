import { readSavedFile } from '../../../../src/engine/formats/saved-file';
import type { Game } from '../../../../src/engine/game/game';
import { matchesOf } from '../../../../src/engine/tournament/playoffs';
import { createTournament } from '../../../../src/engine/tournament/tournament';
import { readBackup } from '../../../../src/ui/platform/storage/backup';
import { read } from '../../../../src/ui/platform/storage/database';
import { importFiles } from '../../../../src/ui/platform/storage/import';
import { loadTournament } from '../../../../src/ui/platform/storage/tournaments';
import { TEAMS } from '../../../support/tapped-game';

export const cup = createTournament({ id: 'cup', name: 'Cup', entrants: TEAMS.map(({ name }) => ({ name })) });
export const tags = { tournament: 'cup', match: matchesOf(cup)[0].id };
export const fileOf = (...games: Game[]) => ({ games, tournaments: [] });

export const cupMatches = async () => matchesOf((await loadTournament('cup'))!);
export const winners = async () => (await cupMatches()).map(({ coaches, result }) => coaches[result?.winner]?.name);

/** Every record of every store. */
export const everything = () =>
  read((database) => Promise.all([...database.objectStoreNames].map((name) => database.getAll(name))));

/** The bytes of a backup's files. */
export const backUp = async () => (await readBackup()).map((part) => Buffer.from(JSON.stringify(part)));

export const restore = async (files: readonly Uint8Array[], into?: string) =>
  importFiles(await Promise.all(files.map((bytes) => readSavedFile(bytes, 'backup.json'))), into);
