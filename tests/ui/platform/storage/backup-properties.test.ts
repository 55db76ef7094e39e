import fc from 'fast-check';
import { expect, it } from 'vitest';
import { matchesOf } from '../../../../src/engine/tournament/playoffs';
import { questionsOf } from '../../../../src/engine/tournament/questions';
import { withAnswer, withoutResult, withResult } from '../../../../src/engine/tournament/rulings';
import { deleteGame, loadLog, storeGame } from '../../../../src/ui/platform/storage/games';
import { importFiles } from '../../../../src/ui/platform/storage/import';
import { saveTeam } from '../../../../src/ui/platform/storage/teams';
import { addTournament, changeTournament, loadTournament } from '../../../../src/ui/platform/storage/tournaments';
import { after, freshGame, playedOn, TEAMS } from '../../../support/tapped-game';
import { backUp, cup, everything, fileOf, restore } from './device';
import { emptyStorage } from './support';

/** A game as its log grows: under way, over, reopened, and over again with a touchdown. */
async function versionsOf(match: string | undefined, at: number) {
  const teams = match === 'c2-c1' ? TEAMS.toReversed() : TEAMS;
  const header = { id: `g${at}`, startedAt: 1e12 - at, teams, ...(match && { tags: { tournament: 'cup', match } }) };
  const begun = playedOn(await freshGame(header), 4);
  const ended = playedOn(begun);
  const reopened = after(ended, { type: 'undo' });
  const touchdown = { report: { kind: 'touchdown', spotYard: 0 } };
  const { prompt } = ended.fold.steps.at(-1)!;
  const scored = playedOn(after(reopened, { type: 'answer', prompt: prompt.id, answer: touchdown }));
  return [begun, ended, reopened, scored];
}

const GAMES = await Promise.all(['c1-c2', 'c1-c2', 'c2-c1', 'playoff-1-1', undefined, undefined].map(versionsOf));
const SCORES = [
  { points: [0, 0], yards: [0, 0], winner: 0, wonBy: 'forfeit' },
  { points: [0, 6], yards: [0, 0], winner: 1 },
];

const actions = fc.array(
  fc.record({
    kind: fc.constantFrom('play', 'play', 'merge', 'merge', 'type', 'clear', 'answer', 'team', 'delete'),
    pick: fc.nat(GAMES.length - 1),
    variant: fc.nat(3),
  }),
  { maxLength: 12, size: 'max' },
);
type Action = typeof actions extends fc.Arbitrary<(infer Value)[]> ? Value : never;

async function act({ kind, pick, variant }: Action) {
  const game = GAMES[pick][variant];
  const held = (await loadTournament('cup'))!;
  const match = matchesOf(held)[pick % matchesOf(held).length];
  const [question] = questionsOf(held);
  const stored = (await loadLog(game.log.id))?.entries.length ?? 0;
  await {
    play: () => stored < game.log.entries.length && storeGame(game, stored),
    merge: () => importFiles([fileOf(game)], 'cup'),
    type: () => changeTournament('cup', (now) => withResult(now, match, SCORES[variant % 2], variant)),
    clear: () => changeTournament('cup', (now) => withoutResult(now, match, variant)),
    answer: () => question && changeTournament('cup', (now) => withAnswer(now, question, question.matches[variant], 0)),
    team: () => saveTeam({ ...TEAMS[pick % 2], ...(variant > 0 && { numbers: { quarterback: String(variant) } }) }),
    delete: () => deleteGame(game.log.id),
  }[kind]();
}

async function deviceAfter(done: readonly Action[]) {
  await emptyStorage();
  await addTournament(cup);
  for (const action of done) await act(action);
}

it('backs up and restores with no change, onto the same device and onto an empty one', async () => {
  const check = fc.asyncProperty(actions, async (done) => {
    await deviceAfter(done);
    const [before, backup] = [await everything(), await backUp()];
    await restore(backup);
    expect(await everything()).toEqual(before);
    await emptyStorage();
    await restore(backup);
    expect(await everything()).toEqual(before);
    await restore([...backup, ...backup], 'cup');
    expect(await everything()).toEqual(before);
  });
  await fc.assert(check, { seed: 17, numRuns: 40 });
});

it('changes no result by restoring an earlier backup', async () => {
  const check = fc.asyncProperty(actions, actions, async (early, late) => {
    await deviceAfter(early);
    const backup = await backUp();
    // A deleted game comes back with the backup, and its result rightly follows that log.
    for (const action of late.filter(({ kind }) => kind !== 'delete')) await act(action);
    const before = await loadTournament('cup');
    await restore(backup);
    expect(await loadTournament('cup')).toEqual(before);
  });
  await fc.assert(check, { seed: 18, numRuns: 30 });
});

it('has the same games and results after the same files, in any order and however often', async () => {
  const check = fc.asyncProperty(
    actions,
    fc.subarray(GAMES.flat(), { maxLength: 6 }),
    fc.gen(),
    async (done, games, gen) => {
      await deviceAfter(done);
      const files = [...(await backUp()), ...games.map(({ log }) => Buffer.from(JSON.stringify(log)))];
      const deskAfter = async (batches: Uint8Array[][]) => {
        await deviceAfter([]);
        for (const batch of batches) await restore(batch, 'cup');
        const allButTournaments = (await everything()).filter(([first]) => first?.format !== cup.format);
        return { allButTournaments, results: (await loadTournament('cup'))!.results };
      };
      const repeats = [...files, ...gen(fc.subarray, files)];
      const shuffled = gen(fc.shuffledSubarray, repeats, { minLength: repeats.length });
      expect(await deskAfter(shuffled.map((file) => [file]))).toEqual(await deskAfter([files]));
    },
  );
  await fc.assert(check, { seed: 19, numRuns: 30 });
});
