import { describe, expect, it } from 'vitest';
import { backupParts } from '../../../../src/engine/formats/backup-file';
import { MOST_FILE_BYTES, MOST_ITEMS } from '../../../../src/engine/formats/saved-file';
import { summaryOf } from '../../../../src/engine/game/summary';
import { withoutResult } from '../../../../src/engine/tournament/rulings';
import { mendSummaries } from '../../../../src/ui/platform/storage/damaged-games';
import { write } from '../../../../src/ui/platform/storage/database';
import { listGames, loadLog, storeGame } from '../../../../src/ui/platform/storage/games';
import { hasSomethingToLose } from '../../../../src/ui/platform/storage/something-to-lose';
import { listTeams, saveTeam } from '../../../../src/ui/platform/storage/teams';
import {
  addTournament,
  changeTournament,
  listDamagedTournaments,
  listTournaments,
} from '../../../../src/ui/platform/storage/tournaments';
import { after, freshGame, playedOn, TEAMS } from '../../../support/tapped-game';
import { backUp, cup, cupMatches, everything, restore, tags, winners } from './device';
import { emptyStorage } from './support';

const game = playedOn(await freshGame({ tags }));
const other = playedOn(await freshGame({ id: 'other' }), 6);
const bytesOf = (contents: unknown) => Buffer.from(JSON.stringify(contents));
const put = (store, value, key?) => write((writing) => writing.objectStore(store).put(value, key));
const listedIds = async () => (await listGames()).map(({ header }) => header.id).sort();

async function playBoth() {
  await addTournament(cup);
  await storeGame(game, 0);
  await storeGame(other, 0);
}

describe('a cleared result', () => {
  async function clear() {
    const [match] = await cupMatches();
    await changeTournament('cup', (held) => withoutResult(held, match, 0));
  }

  it('stays cleared on a new device', async () => {
    await playBoth();
    await clear();
    const backup = await backUp();
    await emptyStorage();
    await restore(backup);
    expect([await winners(), await listedIds()]).toEqual([
      [undefined, undefined],
      ['game', 'other'],
    ]);
  });

  it('stays cleared when an earlier backup is restored over it', async () => {
    await playBoth();
    const backup = await backUp();
    await clear();
    await restore(backup);
    expect(await winners()).toEqual([undefined, undefined]);
  });

  it('stays cleared in a backup whose tournament keeps no trace of it, which says so', async () => {
    const { notes } = await restore([bytesOf([cup, game.log])]);
    expect(await listTournaments()).toEqual([cup]);
    expect(notes).toMatchObject([{ title: 'Hawks v Bears', reason: expect.stringContaining('did not count') }]);
  });
});

it('restores saved teams with their numbers, and keeps what this device has changed since', async () => {
  await saveTeam({ ...TEAMS[0], numbers: { quarterback: '12', center: '50' } });
  await saveTeam(TEAMS[1]);
  const backup = await backUp();
  await emptyStorage();
  await saveTeam({ name: 'HAWKS', color: '#000000', numbers: { quarterback: '7' } });
  expect((await restore(backup)).newTeams).toBe(1);
  expect(await listTeams()).toEqual([
    TEAMS[1],
    { name: 'HAWKS', color: '#000000', numbers: { quarterback: '7', center: '50' } },
  ]);
});

it('backs up a device that has only a tournament', async () => {
  await addTournament(cup);
  const [isWorthIt, backup] = [await hasSomethingToLose(), await backUp()];
  await emptyStorage();
  await restore(backup);
  expect([isWorthIt, await listTournaments()]).toEqual([true, [cup]]);
});

it('neither lists, backs up nor restores a demo', async () => {
  const demo = await freshGame({ id: 'demo', tags: { demo: 'yes' } });
  await storeGame(demo, 0);
  expect([await listGames(), await hasSomethingToLose()]).toEqual([[], false]);
  await storeGame(other, 0);
  expect(await backUp()).toEqual([bytesOf([other.log])]);
  await emptyStorage();
  expect((await restore([bytesOf([demo.log, other.log])])).games).toEqual(['added']);
  expect(await loadLog('demo')).toBeUndefined();
});

it('splits a backup that would be too large to restore, with the tournaments in each part', () => {
  const many = backupParts({ tournaments: [cup], logs: Array(MOST_ITEMS).fill(other.log), teams: [] });
  expect(many.map((part) => [part[0], part.length])).toEqual([
    [cup, MOST_ITEMS],
    [cup, 2],
  ]);
  const large = { ...other.log, id: 'x'.repeat(MOST_FILE_BYTES * 0.4) };
  expect(backupParts({ tournaments: [], logs: [large, large, large], teams: [] }).map(({ length }) => length)).toEqual([
    2, 1,
  ]);
});

describe('a damaged game', () => {
  const damage = () => put('entries', { id: 2, type: 'answer' }, ['game', 2]);

  it('is named, and the rest of the backup is restored', async () => {
    await playBoth();
    await damage();
    const backup = await backUp();
    await emptyStorage();
    const { skipped } = await restore(backup);
    expect(skipped).toEqual([
      { title: expect.stringContaining('Hawks v Bears'), reason: expect.stringContaining('entries[1]') },
    ]);
    expect([await listedIds(), await winners()]).toEqual([['other'], ['Hawks', undefined]]);
  });

  it('is put right by an earlier backup', async () => {
    await playBoth();
    const [before, backup] = [await everything(), await backUp()];
    await damage();
    expect((await restore(backup)).games).toEqual(['mended', 'already-here']);
    expect(await everything()).toEqual(before);
  });
});

it('names a game that went on differently here, and restores the rest', async () => {
  await storeGame(playedOn(other, 1), 0);
  const { skipped } = await restore([bytesOf([after(other, { type: 'undo' }).log, game.log])]);
  expect(skipped).toMatchObject([{ reason: expect.stringContaining('went on differently') }]);
  expect([await listedIds(), await loadLog('other')]).toEqual([['game', 'other'], playedOn(other, 1).log]);
});

describe('a damaged summary', () => {
  const summary = summaryOf(game);

  it.each([{ score: undefined }, { playedAt: NaN }, { result: { text: {} } }])(
    'with %o is worked out again from its log',
    async (damage) => {
      await playBoth();
      const before = await everything();
      await put('games', { ...summary, ...damage });
      expect(await listedIds()).toEqual(['other']);
      expect([await mendSummaries(), await everything()]).toEqual([[], before]);
    },
  );

  it('is named where it cannot be, stays in backups, and is put right by an earlier one', async () => {
    await playBoth();
    const [before, backup] = [await everything(), await backUp()];
    await put('games', { ...summary, header: { ...summary.header, teams: [TEAMS[0]] } });
    expect(await mendSummaries()).toMatchObject([{ id: 'game', title: expect.stringContaining('Hawks v an unknown') }]);
    expect([await listedIds(), JSON.parse(String(await backUp())).length]).toEqual([['other'], 3]);
    await restore(backup);
    expect(await everything()).toEqual(before);
  });
});

it('names a damaged tournament, saves its games all the same, and has a backup put it right', async () => {
  const backup = bytesOf([cup]);
  await put('tournaments', { ...cup, results: null });
  await addTournament({ ...cup, id: 'plate' });
  await storeGame(game, 0);
  expect(await listTournaments()).toMatchObject([{ id: 'plate' }]);
  expect(await listDamagedTournaments()).toMatchObject([{ title: 'Cup', reason: expect.stringContaining('results') }]);
  await restore([backup]);
  expect(await winners()).toEqual(['Hawks', undefined]);
});
