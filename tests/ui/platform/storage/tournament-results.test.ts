import { describe, expect, it } from 'vitest';
import { execute, type Game } from '../../../../src/engine/game/game';
import { playoffsOf } from '../../../../src/engine/tournament/playoffs';
import { withResult } from '../../../../src/engine/tournament/rulings';
import { seasonMatches } from '../../../../src/engine/tournament/schedule';
import { listGames, storeGame } from '../../../../src/ui/platform/storage/games';
import { importFiles } from '../../../../src/ui/platform/storage/import';
import { addTournament, changeTournament, loadTournament } from '../../../../src/ui/platform/storage/tournaments';
import { inPlay } from '../../../rules/grid/arena-ball/support';
import { after, freshGame, playedOn, TEAMS } from '../../../support/tapped-game';
import { cup, cupMatches, fileOf, tags, winners } from './device';
import './support';

const homeWin = { points: [6, 0], yards: [0, 0], winner: 0 };
const awayWin = { points: [0, 3], yards: [0, 0], winner: 1 };

it('takes the first of two tabs’ results for a match, and tells the second', async () => {
  await addTournament(cup);
  const [shown] = await cupMatches();
  const saving = [homeWin, awayWin].map((score) =>
    changeTournament('cup', (held) => withResult(held, shown, score, 0)),
  );
  expect(await Promise.allSettled(saving)).toMatchObject([
    { status: 'fulfilled' },
    { reason: { message: expect.stringContaining('got there first: the result is Hawks 6, Bears 0') } },
  ]);
  expect(await winners()).toEqual(['Hawks', undefined]);
});

/** Corrects the latest play whose correction puts others on hold. */
function withPlaysOnHold(game: Game): Game {
  for (const { entry, prompt } of game.fold.steps.toReversed()) {
    for (const { id, spotYard } of prompt.kind === 'watch' ? prompt.outcomes : []) {
      const answer = { report: { kind: id, spotYard: spotYard ?? 50 } };
      const done = execute(game, { type: 'overrule', target: entry.id, answer }, { now: 0, random: () => 0 });
      if ('game' in done && done.game.fold.suspended.length > 0) return done.game;
    }
  }
  throw new Error('No correction puts a play on hold.');
}

it.each([
  ['started from the schedule', tags],
  ['merged by its names', undefined],
])('withdraws the result of a game %s while plays are on hold, and brings it back', async (_, gameTags) => {
  await addTournament(cup);
  const ended = playedOn(await freshGame({ tags: gameTags }));
  await importFiles([fileOf(ended)], 'cup');
  const onHold = withPlaysOnHold(ended);
  await storeGame(onHold, ended.log.entries.length);
  expect(await winners()).toEqual([undefined, undefined]);
  expect(await listGames()).toMatchObject([{ period: 'Plays on hold', result: undefined }]);
  await storeGame(after(onHold, { type: 'undo' }), onHold.log.entries.length);
  expect(await winners()).toEqual(['Hawks', undefined]);
});

describe('a final of arena ball', () => {
  const header = { teams: TEAMS, needsWinner: true, tags: { tournament: 'cup', match: 'playoff-1-1' } };

  async function shootOut() {
    const table = (await inPlay({ periodRounds: 1 }, header)).do('end-round').do('second-period');
    table.do('play').do('end-round').pick('shoot-out-goal', 'left');
    for (const id of ['a2', 'a1', 'a6', 'b2', 'b3', 'b4']) table.pick('thrower', id);
    for (const roll of [1, 19, 1, 1, 1, 1]) {
      table.pick('shoot', table.choices('shoot')[1]).roll('throw', roll);
      while (table.offered().includes('intercept')) table.roll('intercept', 1);
    }
    return table.game();
  }

  async function forfeit() {
    const table = await inPlay({}, header);
    for (const id of ['a2', 'a3', 'a4']) table.pick('red-card', id).pick('reason', 'serious');
    return table.game();
  }

  it.each([
    ['shoot-out', shootOut],
    ['forfeit', forfeit],
  ])('makes a champion by %s', async (wonBy, play) => {
    await addTournament(seasonMatches(cup).reduce((held, match) => withResult(held, match, homeWin, 0), cup));
    await storeGame(await play(), 0);
    const stored = (await loadTournament('cup'))!;
    expect(playoffsOf(stored, seasonMatches(stored)).champion?.name).toBe('Bears');
    expect(stored.results.at(-1)).toMatchObject({ points: [0, 0], wonBy });
  });

  it('ends only the round that was on screen, however often End round is sent', async () => {
    const table = await inPlay({}, header);
    const command = { type: 'answer', prompt: 'end-round', revision: table.view().revision } as const;
    const repeat = execute(after(table.game(), command), command, { now: 0, random: () => 0 });
    expect(repeat).toEqual({ refused: expect.stringContaining('moved on') });
  });
});
