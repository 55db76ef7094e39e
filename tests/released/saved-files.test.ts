import '../ui/platform/storage/support';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readSavedFile } from '../../src/engine/formats/saved-file';
import { viewOf } from '../../src/engine/game/view';
import { matchesOf, playoffsOf } from '../../src/engine/tournament/playoffs';
import { questionsOf } from '../../src/engine/tournament/questions';
import { mergeCopy } from '../../src/engine/tournament/results';
import { withoutResult, withResult } from '../../src/engine/tournament/rulings';
import { seasonMatches } from '../../src/engine/tournament/schedule';
import { standingsOf } from '../../src/engine/tournament/standings';
import { listGames, loadLog } from '../../src/ui/platform/storage/games';
import { importFiles } from '../../src/ui/platform/storage/import';
import { listTeams } from '../../src/ui/platform/storage/teams';
import { listTournaments } from '../../src/ui/platform/storage/tournaments';

const open = (path: string) => readSavedFile(readFileSync(`fixtures/${path}`), path);
const written = (path: string) => JSON.parse(readFileSync(`fixtures/${path}`, 'utf8'));

it.each(readdirSync('fixtures/games'))('opens the game %s with its header and every entry', async (name) => {
  expect((await open(`games/${name}`)).games.map(({ log }) => log)).toEqual([written(`games/${name}`)]);
});

describe('a tournament file', () => {
  const FILE = 'tournaments/version-1.json';

  it('opens whole', async () => {
    expect(await open(FILE)).toEqual({ games: [], tournaments: [written(FILE)] });
  });

  it('has each result in its match, and the same standings, seeds and champion', async () => {
    const [cup] = (await open(FILE)).tournaments;
    expect(cup).toMatchObject({ name: 'Sample Cup', seasonGames: 8, playoffPlaces: 4 });
    expect(matchesOf(cup).map(({ result }) => result)).toEqual(written(FILE).results);

    const season = seasonMatches(cup);
    const rows = standingsOf(cup.coaches, season).map((row) => [
      row.coach.team,
      `${row.wins}-${row.losses}-${row.ties}`,
      row.pointsFor,
      row.pointsAgainst,
      row.netYards,
    ]);
    expect(rows).toEqual([
      ['Green', '3-1-0', 13, 10, 181],
      ['Red', '2-1-1', 20, 12, 241],
      ['Blue', '1-2-1', 12, 15, 131],
      ['Gold', '1-3-0', 6, 14, 85.5],
    ]);
    const { seeds, champion } = playoffsOf(cup, season);
    expect(seeds.map(({ team }) => team)).toEqual(['Green', 'Red', 'Blue', 'Gold']);
    expect(champion).toEqual({ id: 'c2', name: 'Table 2 coach', team: 'Blue', division: 'North' });
  });

  it('keeps every other result when one is cleared and typed again, or when it is merged into an empty copy', async () => {
    const [cup] = (await open(FILE)).tournaments;
    const match = matchesOf(cup)[1];
    const cleared = withoutResult(cup, match, 0);
    expect(withResult(cleared, matchesOf(cleared)[1], match.result!, 0).results).toMatchObject(cup.results);
    expect(mergeCopy({ ...cup, results: [] }, cup).tournament).toEqual(cup);
  });
});

it('opens a tournament file with results set aside, which stay so', async () => {
  const FILE = 'tournaments/set-aside.json';
  const [cup] = (await open(FILE)).tournaments;
  expect(cup).toEqual(written(FILE));
  expect(mergeCopy({ ...cup, results: [], setAside: [] }, cup).tournament).toEqual(cup);
  expect(cup.results).toMatchObject([
    { match: 'c1-c2', points: [7, 0] },
    { match: 'c2-c1', points: [3, 0], byName: true },
    { match: 'playoff-1-1', points: [2, 2], winner: 1, wonBy: 'shoot-out' },
  ]);
  expect(questionsOf(cup)).toMatchObject([{ kind: 'rival', claim: { game: { id: 'sample-rival' } } }]);
});

it('restores the saved teams of a backup', async () => {
  await importFiles([await open('backups/teams.json')]);
  expect(await listTeams()).toEqual([
    { name: 'Gold', color: '#f9a825' },
    { name: 'Green', color: '#2e7d32', numbers: { quarterback: '12' } },
  ]);
});

it('restores a team with its roster and line-ups', async () => {
  const { format: _format, version, ...team } = written('backups/team-version-2.json');
  await importFiles([await open('backups/team-version-2.json')]);
  expect([version, await listTeams()]).toEqual([2, [team]]);
});

it('keeps the credits of a game with rosters: the camera’s, a line-up’s and a corrected one', async () => {
  const { players } = viewOf((await open('games/rosters-version-3.json')).games[0]);
  expect(players?.map(({ team, number, figures }) => [team, number, figures])).toEqual([
    [0, '22', { carries: 1, rushingYards: 5 }],
    [0, '33', { carries: 1, rushingYards: 3 }],
    [1, '55', { tackles: 1 }],
    [1, '56', { tackles: 1 }],
  ]);
});

describe('a backup', () => {
  const FILE = 'backups/version-1.json';

  it('restores its tournament and both games whole', async () => {
    const [cup, ...logs] = written(FILE);
    expect(await importFiles([await open(FILE)])).toMatchObject({
      games: ['added', 'added'],
      newTournaments: ['Sample Cup'],
    });
    expect(await listTournaments()).toEqual([cup]);
    expect([await loadLog('sample-unfinished'), await loadLog('sample-cup-game')]).toEqual(logs);
    expect(await listGames()).toMatchObject([
      { entries: 12, score: [0, 0], period: '1st quarter', situation: '4th & 7 at the Gold 14' },
      { entries: 23, score: [0, 6], result: { winner: 1, yards: [16, 25] } },
    ]);
  });

  it('replays a review, an undo, an overrule and the entry that it struck out', async () => {
    const { playByPlay, suspended } = viewOf((await open(FILE)).games[1]);
    const line = (wanted: number) => playByPlay.find(({ id }) => id === wanted);
    expect(line(5)).toMatchObject({
      by: 'official',
      evidence: 'replay-1',
      status: 'stands',
      score: [0, 6],
      review: { verdict: 'overruled', note: 'He was never touched.' },
    });
    expect([line(8)?.status, line(9), suspended]).toEqual(['struck', undefined, undefined]);
  });
});
