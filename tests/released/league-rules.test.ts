import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readSavedFile } from '../../src/engine/formats/saved-file';
import { summaryOf } from '../../src/engine/game/summary';
import { listGames, loadLog } from '../../src/ui/platform/storage/games';
import { importFiles } from '../../src/ui/platform/storage/import';
import { listLeagueRules } from '../../src/ui/platform/storage/league-rules';
import { listTeams } from '../../src/ui/platform/storage/teams';
import { listTournaments } from '../../src/ui/platform/storage/tournaments';

const open = (path: string) => readSavedFile(readFileSync(`fixtures/${path}`), path);

it('keeps all that version 1 of the database held, and adds a league’s rules file to it whole', async () => {
  const [game] = (await open('games/toepro.json')).games;
  const [cup] = (await open('tournaments/version-1.json')).tournaments;
  const team = { name: 'Green', color: '#2e7d32', numbers: { quarterback: '12' } };
  const first = await openDB('linejudge', 1, {
    upgrade(empty) {
      empty.createObjectStore('games', { keyPath: 'header.id' }).put(summaryOf(game));
      const entries = empty.createObjectStore('entries');
      for (const entry of game.log.entries) entries.put(entry, [game.log.id, entry.id]);
      empty.createObjectStore('teams').put(team, 'green');
      empty.createObjectStore('tournaments', { keyPath: 'id' }).put(cup);
    },
  });
  first.close();

  await importFiles([await open('league-rules/version-1.json')]);
  const { name, rulebook, options } = JSON.parse(readFileSync('fixtures/league-rules/version-1.json', 'utf8'));
  expect(await listLeagueRules()).toMatchObject([{ name, rulebook, options }]);
  expect([await listGames(), await loadLog(game.log.id)]).toEqual([[summaryOf(game)], game.log]);
  expect([await listTeams(), await listTournaments()]).toEqual([[team], [cup]]);
});
