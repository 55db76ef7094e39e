import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readSavedFile } from '../../src/engine/formats/saved-file';
import { matchesOf, playoffsOf } from '../../src/engine/tournament/playoffs';
import { questionsOf } from '../../src/engine/tournament/questions';
import { seasonMatches } from '../../src/engine/tournament/schedule';
import { seasonTotalsOf } from '../../src/engine/tournament/season-totals';
import { tablesOf } from '../../src/engine/tournament/standings';

async function openedWhole(name: string) {
  const bytes = readFileSync(`fixtures/tournaments/${name}`);
  const [season] = (await readSavedFile(bytes, name)).tournaments;
  expect(season).toEqual({ ...JSON.parse(String(bytes)), version: 2 });
  return season;
}

it('opens a season of rounds with its dates, late entry, withdrawal and players', async () => {
  const season = await openedWhole('version-2.json');
  expect(matchesOf(season)).toMatchObject([
    { id: 'c2-c3', day: '2026-01-10', result: { points: [6, 0] } },
    { id: 'c3-c1', day: '2026-01-20', result: { points: [6, 3] } },
    { id: 'c1-c2' },
    { id: 'c1-late.table4coach' },
    { id: 'c2-late.table4coach' },
    { id: 'c3-late.table4coach', walkover: 1 },
  ]);
  const [{ rows }] = tablesOf(season, seasonMatches(season));
  expect(rows.map(({ coach }) => coach.team)).toEqual(['Blue', 'Gold', 'Red', 'Green']);
  expect(seasonTotalsOf(matchesOf(season)).map(({ name, figures }) => [name, figures.rushingYards])).toEqual([
    ['Blue back', 10.1],
    ['Green back', 11.7],
    ['Red back', 3],
  ]);
});

it('opens a free season that was ended, with a game under other rules', async () => {
  const season = await openedWhole('version-2-free.json');
  expect(seasonMatches(season)).toMatchObject([
    { id: 'c1-c2-1', day: '2026-01-10', result: { coaches: ['c2', 'c1'], winner: 0 } },
    { id: 'c1-c2-2', calledOff: 'season-ended' },
  ]);
  expect(playoffsOf(season, seasonMatches(season)).seeds.map(({ team }) => team)).toEqual(['Blue', 'Green']);
  expect(questionsOf(season)).toMatchObject([{ kind: 'other-rules' }]);
});
