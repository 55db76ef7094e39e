import { expect, it } from 'vitest';
import { deleteGame, loadLog, storeGame } from '../../../../src/ui/platform/storage/games';
import { importFiles } from '../../../../src/ui/platform/storage/import';
import { addTournament, loadTournament } from '../../../../src/ui/platform/storage/tournaments';
import { after, freshGame, playedOn } from '../../../support/tapped-game';
import { cup, everything, fileOf, tags, winners } from './device';
import { fillStorage } from './support';

it('adds a game, brings it up to date, and never goes back', async () => {
  const early = playedOn(await freshGame(), 3);
  const late = playedOn(early, 3);
  expect((await importFiles([fileOf(early), fileOf(late), fileOf(early)])).games).toEqual([
    'added',
    'extended',
    'already-here',
  ]);
  expect(await loadLog('game')).toEqual(late.log);
});

it('changes nothing when one game of several went on differently here', async () => {
  const early = playedOn(await freshGame(), 3);
  await storeGame(playedOn(early, 1), 0);
  const before = await everything();
  const file = { games: [await freshGame({ id: 'other' }), after(early, { type: 'undo' })], tournaments: [cup] };
  await expect(importFiles([file])).rejects.toThrow('Hawks v Bears is saved here already, but went on differently');
  expect(await everything()).toEqual(before);
});

it('changes nothing when storage fills up on the way', async () => {
  const before = await everything();
  fillStorage();
  await expect(importFiles([{ games: [playedOn(await freshGame(), 3)], tournaments: [cup] }])).rejects.toThrow(
    'storage is full',
  );
  expect(await everything()).toEqual(before);
});

it('fills in a finished game’s result, and takes it out again if the last play is undone', async () => {
  await addTournament(cup);
  const game = playedOn(await freshGame({ tags }));
  await storeGame(game, 0);
  expect((await loadTournament('cup'))!.results).toMatchObject([{ match: tags.match, winner: 0 }]);
  await storeGame(after(game, { type: 'undo' }), game.log.entries.length);
  expect((await loadTournament('cup'))!.results).toEqual([]);
});

it('counts another table’s games once, by their match or by their teams’ names', async () => {
  await addTournament(cup);
  const file = fileOf(playedOn(await freshGame({ id: 'other' })), playedOn(await freshGame({ tags })));
  const outcomes = async () => (await importFiles([file], 'cup')).notes.map(({ outcome }) => outcome);
  expect([await outcomes(), await outcomes()]).toEqual([
    ['counted', 'counted'],
    ['already-counted', 'already-counted'],
  ]);
  expect((await loadTournament('cup'))!.results).toHaveLength(2);
});

it('counts a game that was imported before its tournament', async () => {
  await importFiles([fileOf(playedOn(await freshGame({ tags })))]);
  await importFiles([{ games: [], tournaments: [cup] }]);
  expect(await winners()).toEqual(['Hawks', undefined]);
});

it('does not count the old file of a game that has been reopened since', async () => {
  const ended = playedOn(await freshGame({ tags }));
  await addTournament(cup);
  await importFiles([fileOf(after(ended, { type: 'undo' }))]);
  expect((await importFiles([fileOf(ended)])).notes).toMatchObject([{ reason: 'The game is not over.' }]);
  expect(await winners()).toEqual([undefined, undefined]);
});

it('deletes one game and no other', async () => {
  const other = playedOn(await freshGame({ id: 'other' }), 2);
  await importFiles([fileOf(playedOn(await freshGame(), 3), other)]);
  await deleteGame('game');
  expect([await loadLog('game'), await loadLog('other')]).toEqual([undefined, other.log]);
});
